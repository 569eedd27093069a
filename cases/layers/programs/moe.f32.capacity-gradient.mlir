// input cotangent: normal 0 1
// input x: normal 0 1
// input router: normal 0 0.289
// input up: normal 0 0.289
// input down: normal 0 0.25
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<14x12xf32>, %arg1: tensor<14x12xf32>, %arg2: tensor<12x5xf32>, %arg3: tensor<5x12x16xf32>, %arg4: tensor<5x16x12xf32>) -> (tensor<14x12xf32> {jax.result_info = "result[0]"}, tensor<12x5xf32> {jax.result_info = "result[1]"}, tensor<5x12x16xf32> {jax.result_info = "result[2]"}, tensor<5x16x12xf32> {jax.result_info = "result[3]"}) {
    %0 = stablehlo.dot_general %arg1, %arg2, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x12xf32>, tensor<12x5xf32>) -> tensor<14x5xf32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %2 = stablehlo.reshape %1 : (tensor<14xf32>) -> tensor<14x1xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %4 = stablehlo.compare EQ, %0, %3, FLOAT : (tensor<14x5xf32>, tensor<14x5xf32>) -> tensor<14x5xi1>
    %5 = stablehlo.convert %4 : (tensor<14x5xi1>) -> tensor<14x5xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.reduce(%5 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %8 = stablehlo.maximum %7, %1 : tensor<14xf32>
    %9 = stablehlo.compare EQ, %1, %8, FLOAT : (tensor<14xf32>, tensor<14xf32>) -> tensor<14xi1>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %12 = stablehlo.select %9, %10, %11 : tensor<14xi1>, tensor<14xf32>
    %cst_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %14 = stablehlo.compare EQ, %13, %8, FLOAT : (tensor<14xf32>, tensor<14xf32>) -> tensor<14xi1>
    %cst_5 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %17 = stablehlo.select %14, %15, %16 : tensor<14xi1>, tensor<14xf32>
    %18 = stablehlo.divide %12, %17 : tensor<14xf32>
    %19 = stablehlo.broadcast_in_dim %8, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %20 = stablehlo.broadcast_in_dim %19, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %21 = stablehlo.subtract %0, %20 : tensor<14x5xf32>
    %22 = stablehlo.exponential %21 : tensor<14x5xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %23 = stablehlo.reduce(%22 init: %cst_7) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %24 = stablehlo.broadcast_in_dim %23, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %26 = stablehlo.divide %22, %25 : tensor<14x5xf32>
    %27 = stablehlo.multiply %24, %24 : tensor<14x1xf32>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %28 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<14x1xf32>
    %29 = stablehlo.divide %28, %27 : tensor<14x1xf32>
    %values, %indices = chlo.top_k(%26, k = 2) : tensor<14x5xf32> -> (tensor<14x2xf32>, tensor<14x2xi32>)
    %30 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<14x2x1xi32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %31 = stablehlo.reduce(%values init: %cst_9) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %34 = stablehlo.divide %values, %33 : tensor<14x2xf32>
    %35 = stablehlo.multiply %32, %32 : tensor<14x1xf32>
    %cst_10 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %36 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<14x1xf32>
    %37 = stablehlo.divide %36, %35 : tensor<14x1xf32>
    %38 = call @_one_hot(%indices) : (tensor<14x2xi32>) -> tensor<14x2x5xi32>
    %39 = stablehlo.reshape %38 : (tensor<14x2x5xi32>) -> tensor<28x5xi32>
    %40 = call @cumsum(%39) : (tensor<28x5xi32>) -> tensor<28x5xi32>
    %41 = stablehlo.reshape %40 : (tensor<28x5xi32>) -> tensor<14x2x5xi32>
    %42 = stablehlo.multiply %41, %38 : tensor<14x2x5xi32>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %43 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<14x2x5xi32>
    %44 = stablehlo.subtract %42, %43 : tensor<14x2x5xi32>
    %45 = call @_one_hot_1(%44) : (tensor<14x2x5xi32>) -> tensor<14x2x5x5xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %46 = stablehlo.reduce(%45 init: %cst_11) applies stablehlo.add across dimensions = [1] : (tensor<14x2x5x5xf32>, tensor<f32>) -> tensor<14x5x5xf32>
    %47 = stablehlo.dot_general %46, %arg1, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x5x5xf32>, tensor<14x12xf32>) -> tensor<5x5x12xf32>
    %48 = stablehlo.dot_general %47, %arg3, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x12xf32>, tensor<5x12x16xf32>) -> tensor<5x5x16xf32>
    %49 = call @relu(%48) : (tensor<5x5x16xf32>) -> tensor<5x5x16xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %50 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<5x5x16xf32>
    %51 = stablehlo.compare GT, %48, %50, FLOAT : (tensor<5x5x16xf32>, tensor<5x5x16xf32>) -> tensor<5x5x16xi1>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %52 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<5x5x16xf32>
    %53 = stablehlo.dot_general %49, %arg4, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x16xf32>, tensor<5x16x12xf32>) -> tensor<5x5x12xf32>
    %54 = stablehlo.dot_general %34, %45, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<14x2xf32>, tensor<14x2x5x5xf32>) -> tensor<14x5x5xf32>
    %55 = stablehlo.dot_general %54, %53, contracting_dims = [1, 2] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<14x5x5xf32>, tensor<5x5x12xf32>) -> tensor<14x12xf32>
    %56 = stablehlo.dot_general %arg0, %54, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x12xf32>, tensor<14x5x5xf32>) -> tensor<12x5x5xf32>
    %57 = stablehlo.transpose %56, dims = [1, 2, 0] : (tensor<12x5x5xf32>) -> tensor<5x5x12xf32>
    %58 = stablehlo.dot_general %arg0, %53, contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<14x12xf32>, tensor<5x5x12xf32>) -> tensor<14x5x5xf32>
    %59 = stablehlo.dot_general %58, %45, batching_dims = [0] x [0], contracting_dims = [1, 2] x [2, 3], precision = [DEFAULT, DEFAULT] : (tensor<14x5x5xf32>, tensor<14x2x5x5xf32>) -> tensor<14x2xf32>
    %60 = stablehlo.dot_general %57, %49, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x12xf32>, tensor<5x5x16xf32>) -> tensor<5x12x16xf32>
    %61 = stablehlo.transpose %60, dims = [0, 2, 1] : (tensor<5x12x16xf32>) -> tensor<5x16x12xf32>
    %62 = stablehlo.dot_general %57, %arg4, batching_dims = [0] x [0], contracting_dims = [2] x [2], precision = [DEFAULT, DEFAULT] : (tensor<5x5x12xf32>, tensor<5x16x12xf32>) -> tensor<5x5x16xf32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %63 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<5x5x16xf32>
    %64 = stablehlo.select %51, %62, %63 : tensor<5x5x16xi1>, tensor<5x5x16xf32>
    %65 = stablehlo.dot_general %64, %47, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x16xf32>, tensor<5x5x12xf32>) -> tensor<5x16x12xf32>
    %66 = stablehlo.transpose %65, dims = [0, 2, 1] : (tensor<5x16x12xf32>) -> tensor<5x12x16xf32>
    %67 = stablehlo.dot_general %64, %arg3, batching_dims = [0] x [0], contracting_dims = [2] x [2], precision = [DEFAULT, DEFAULT] : (tensor<5x5x16xf32>, tensor<5x12x16xf32>) -> tensor<5x5x12xf32>
    %68 = stablehlo.dot_general %67, %46, contracting_dims = [0, 1] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<5x5x12xf32>, tensor<14x5x5xf32>) -> tensor<12x14xf32>
    %69 = stablehlo.transpose %68, dims = [1, 0] : (tensor<12x14xf32>) -> tensor<14x12xf32>
    %70 = stablehlo.broadcast_in_dim %37, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %71 = stablehlo.multiply %59, %70 : tensor<14x2xf32>
    %72 = stablehlo.multiply %71, %values : tensor<14x2xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %73 = stablehlo.reduce(%72 init: %cst_15) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %74 = stablehlo.reshape %73 : (tensor<14xf32>) -> tensor<14x1xf32>
    %75 = stablehlo.negate %74 : tensor<14x1xf32>
    %76 = stablehlo.broadcast_in_dim %32, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %77 = stablehlo.divide %59, %76 : tensor<14x2xf32>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %78 = stablehlo.reduce(%75 init: %cst_16) applies stablehlo.add across dimensions = [1] : (tensor<14x1xf32>, tensor<f32>) -> tensor<14xf32>
    %79 = stablehlo.broadcast_in_dim %78, dims = [0] : (tensor<14xf32>) -> tensor<14x2xf32>
    %80 = stablehlo.add %77, %79 : tensor<14x2xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %81 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<14x5xf32>
    %82 = "stablehlo.scatter"(%81, %30, %80) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %99 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %99 : tensor<f32>
    }) : (tensor<14x5xf32>, tensor<14x2x1xi32>, tensor<14x2xf32>) -> tensor<14x5xf32>
    %83 = stablehlo.broadcast_in_dim %29, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %84 = stablehlo.multiply %82, %83 : tensor<14x5xf32>
    %85 = stablehlo.multiply %84, %22 : tensor<14x5xf32>
    %cst_18 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %86 = stablehlo.reduce(%85 init: %cst_18) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %87 = stablehlo.reshape %86 : (tensor<14xf32>) -> tensor<14x1xf32>
    %88 = stablehlo.negate %87 : tensor<14x1xf32>
    %89 = stablehlo.broadcast_in_dim %24, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %90 = stablehlo.divide %82, %89 : tensor<14x5xf32>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %91 = stablehlo.reduce(%88 init: %cst_19) applies stablehlo.add across dimensions = [1] : (tensor<14x1xf32>, tensor<f32>) -> tensor<14xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0] : (tensor<14xf32>) -> tensor<14x5xf32>
    %93 = stablehlo.add %90, %92 : tensor<14x5xf32>
    %94 = stablehlo.multiply %93, %22 : tensor<14x5xf32>
    %95 = stablehlo.dot_general %94, %arg1, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x5xf32>, tensor<14x12xf32>) -> tensor<5x12xf32>
    %96 = stablehlo.transpose %95, dims = [1, 0] : (tensor<5x12xf32>) -> tensor<12x5xf32>
    %97 = stablehlo.dot_general %94, %arg2, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<14x5xf32>, tensor<12x5xf32>) -> tensor<14x12xf32>
    %98 = stablehlo.add %69, %97 : tensor<14x12xf32>
    return %98, %96, %66, %61 : tensor<14x12xf32>, tensor<12x5xf32>, tensor<5x12x16xf32>, tensor<5x16x12xf32>
  }
  func.func private @_one_hot(%arg0: tensor<14x2xi32>) -> tensor<14x2x5xi32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<14x2xi32>) -> tensor<14x2x1xi32>
    %1 = stablehlo.iota dim = 2 : tensor<1x1x5xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1, 2] : (tensor<14x2x1xi32>) -> tensor<14x2x5xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2] : (tensor<1x1x5xi32>) -> tensor<14x2x5xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<14x2x5xi32>, tensor<14x2x5xi32>) -> tensor<14x2x5xi1>
    %5 = stablehlo.convert %4 : (tensor<14x2x5xi1>) -> tensor<14x2x5xi32>
    return %5 : tensor<14x2x5xi32>
  }
  func.func private @cumsum(%arg0: tensor<28x5xi32>) -> tensor<28x5xi32> {
    %0 = call @cumsum_0(%arg0) : (tensor<28x5xi32>) -> tensor<28x5xi32>
    return %0 : tensor<28x5xi32>
  }
  func.func private @cumsum_0(%arg0: tensor<28x5xi32>) -> tensor<28x5xi32> {
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<i32>
    %1 = "stablehlo.reduce_window"(%arg0, %0) <{base_dilations = array<i64: 1, 1>, padding = dense<[[27, 0], [0, 0]]> : tensor<2x2xi64>, window_dilations = array<i64: 1, 1>, window_dimensions = array<i64: 28, 1>, window_strides = array<i64: 1, 1>}> ({
    ^bb0(%arg1: tensor<i32>, %arg2: tensor<i32>):
      %2 = stablehlo.add %arg1, %arg2 : tensor<i32>
      stablehlo.return %2 : tensor<i32>
    }) : (tensor<28x5xi32>, tensor<i32>) -> tensor<28x5xi32>
    return %1 : tensor<28x5xi32>
  }
  func.func private @_one_hot_1(%arg0: tensor<14x2x5xi32>) -> tensor<14x2x5x5xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1, 2] : (tensor<14x2x5xi32>) -> tensor<14x2x5x1xi32>
    %1 = stablehlo.iota dim = 3 : tensor<1x1x1x5xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1, 2, 3] : (tensor<14x2x5x1xi32>) -> tensor<14x2x5x5xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xi32>) -> tensor<14x2x5x5xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<14x2x5x5xi32>, tensor<14x2x5x5xi32>) -> tensor<14x2x5x5xi1>
    %5 = stablehlo.convert %4 : (tensor<14x2x5x5xi1>) -> tensor<14x2x5x5xf32>
    return %5 : tensor<14x2x5x5xf32>
  }
  func.func private @relu(%arg0: tensor<5x5x16xf32>) -> tensor<5x5x16xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<5x5x16xf32>
    %1 = stablehlo.maximum %arg0, %0 : tensor<5x5x16xf32>
    return %1 : tensor<5x5x16xf32>
  }
}
