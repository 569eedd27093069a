// input cotangent: normal 0 1
// input x: normal 0 1
// input router: normal 0 0.289
// input up: normal 0 0.289
// input down: normal 0 0.25
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<14x12xbf16>, %arg1: tensor<14x12xbf16>, %arg2: tensor<12x5xbf16>, %arg3: tensor<5x12x16xbf16>, %arg4: tensor<5x16x12xbf16>) -> (tensor<14x12xbf16> {jax.result_info = "result[0]"}, tensor<12x5xbf16> {jax.result_info = "result[1]"}, tensor<5x12x16xbf16> {jax.result_info = "result[2]"}, tensor<5x16x12xbf16> {jax.result_info = "result[3]"}) {
    %0 = stablehlo.convert %arg1 : (tensor<14x12xbf16>) -> tensor<14x12xf32>
    %1 = stablehlo.convert %arg2 : (tensor<12x5xbf16>) -> tensor<12x5xf32>
    %2 = stablehlo.dot_general %0, %1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x12xf32>, tensor<12x5xf32>) -> tensor<14x5xf32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %3 = stablehlo.reduce(%2 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %4 = stablehlo.reshape %3 : (tensor<14xf32>) -> tensor<14x1xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %6 = stablehlo.compare EQ, %2, %5, FLOAT : (tensor<14x5xf32>, tensor<14x5xf32>) -> tensor<14x5xi1>
    %7 = stablehlo.convert %6 : (tensor<14x5xi1>) -> tensor<14x5xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.reduce(%7 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %9 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %10 = stablehlo.maximum %9, %3 : tensor<14xf32>
    %11 = stablehlo.compare EQ, %3, %10, FLOAT : (tensor<14xf32>, tensor<14xf32>) -> tensor<14xi1>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %14 = stablehlo.select %11, %12, %13 : tensor<14xi1>, tensor<14xf32>
    %cst_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %16 = stablehlo.compare EQ, %15, %10, FLOAT : (tensor<14xf32>, tensor<14xf32>) -> tensor<14xi1>
    %cst_5 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %19 = stablehlo.select %16, %17, %18 : tensor<14xi1>, tensor<14xf32>
    %20 = stablehlo.divide %14, %19 : tensor<14xf32>
    %21 = stablehlo.broadcast_in_dim %10, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %22 = stablehlo.broadcast_in_dim %21, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %23 = stablehlo.subtract %2, %22 : tensor<14x5xf32>
    %24 = stablehlo.exponential %23 : tensor<14x5xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %25 = stablehlo.reduce(%24 init: %cst_7) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %28 = stablehlo.divide %24, %27 : tensor<14x5xf32>
    %29 = stablehlo.multiply %26, %26 : tensor<14x1xf32>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %30 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<14x1xf32>
    %31 = stablehlo.divide %30, %29 : tensor<14x1xf32>
    %values, %indices = chlo.top_k(%28, k = 2) : tensor<14x5xf32> -> (tensor<14x2xf32>, tensor<14x2xi32>)
    %32 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<14x2x1xi32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %33 = stablehlo.reduce(%values init: %cst_9) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %35 = stablehlo.broadcast_in_dim %34, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %36 = stablehlo.divide %values, %35 : tensor<14x2xf32>
    %37 = stablehlo.multiply %34, %34 : tensor<14x1xf32>
    %cst_10 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %38 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<14x1xf32>
    %39 = stablehlo.divide %38, %37 : tensor<14x1xf32>
    %40 = call @_one_hot(%indices) : (tensor<14x2xi32>) -> tensor<14x2x5xi32>
    %41 = stablehlo.reshape %40 : (tensor<14x2x5xi32>) -> tensor<28x5xi32>
    %42 = call @cumsum(%41) : (tensor<28x5xi32>) -> tensor<28x5xi32>
    %43 = stablehlo.reshape %42 : (tensor<28x5xi32>) -> tensor<14x2x5xi32>
    %44 = stablehlo.multiply %43, %40 : tensor<14x2x5xi32>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %45 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<14x2x5xi32>
    %46 = stablehlo.subtract %44, %45 : tensor<14x2x5xi32>
    %47 = call @_one_hot_1(%46) : (tensor<14x2x5xi32>) -> tensor<14x2x5x5xbf16>
    %48 = stablehlo.convert %47 : (tensor<14x2x5x5xbf16>) -> tensor<14x2x5x5xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %49 = stablehlo.reduce(%48 init: %cst_11) applies stablehlo.add across dimensions = [1] : (tensor<14x2x5x5xf32>, tensor<f32>) -> tensor<14x5x5xf32>
    %50 = stablehlo.convert %49 : (tensor<14x5x5xf32>) -> tensor<14x5x5xbf16>
    %51 = stablehlo.dot_general %50, %arg1, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x5x5xbf16>, tensor<14x12xbf16>) -> tensor<5x5x12xbf16>
    %52 = stablehlo.dot_general %51, %arg3, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x12xbf16>, tensor<5x12x16xbf16>) -> tensor<5x5x16xbf16>
    %53 = call @relu(%52) : (tensor<5x5x16xbf16>) -> tensor<5x5x16xbf16>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %54 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<bf16>) -> tensor<5x5x16xbf16>
    %55 = stablehlo.compare GT, %52, %54, FLOAT : (tensor<5x5x16xbf16>, tensor<5x5x16xbf16>) -> tensor<5x5x16xi1>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %56 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<bf16>) -> tensor<5x5x16xbf16>
    %57 = stablehlo.dot_general %53, %arg4, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x16xbf16>, tensor<5x16x12xbf16>) -> tensor<5x5x12xbf16>
    %58 = stablehlo.convert %36 : (tensor<14x2xf32>) -> tensor<14x2xbf16>
    %59 = stablehlo.dot_general %58, %47, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<14x2xbf16>, tensor<14x2x5x5xbf16>) -> tensor<14x5x5xbf16>
    %60 = stablehlo.dot_general %59, %57, contracting_dims = [1, 2] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<14x5x5xbf16>, tensor<5x5x12xbf16>) -> tensor<14x12xbf16>
    %61 = stablehlo.dot_general %arg0, %59, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x12xbf16>, tensor<14x5x5xbf16>) -> tensor<12x5x5xbf16>
    %62 = stablehlo.transpose %61, dims = [1, 2, 0] : (tensor<12x5x5xbf16>) -> tensor<5x5x12xbf16>
    %63 = stablehlo.dot_general %arg0, %57, contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<14x12xbf16>, tensor<5x5x12xbf16>) -> tensor<14x5x5xbf16>
    %64 = stablehlo.dot_general %63, %47, batching_dims = [0] x [0], contracting_dims = [1, 2] x [2, 3], precision = [DEFAULT, DEFAULT] : (tensor<14x5x5xbf16>, tensor<14x2x5x5xbf16>) -> tensor<14x2xbf16>
    %65 = stablehlo.convert %64 : (tensor<14x2xbf16>) -> tensor<14x2xf32>
    %66 = stablehlo.dot_general %62, %53, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x12xbf16>, tensor<5x5x16xbf16>) -> tensor<5x12x16xbf16>
    %67 = stablehlo.transpose %66, dims = [0, 2, 1] : (tensor<5x12x16xbf16>) -> tensor<5x16x12xbf16>
    %68 = stablehlo.dot_general %62, %arg4, batching_dims = [0] x [0], contracting_dims = [2] x [2], precision = [DEFAULT, DEFAULT] : (tensor<5x5x12xbf16>, tensor<5x16x12xbf16>) -> tensor<5x5x16xbf16>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %69 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<bf16>) -> tensor<5x5x16xbf16>
    %70 = stablehlo.select %55, %68, %69 : tensor<5x5x16xi1>, tensor<5x5x16xbf16>
    %71 = stablehlo.dot_general %70, %51, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x16xbf16>, tensor<5x5x12xbf16>) -> tensor<5x16x12xbf16>
    %72 = stablehlo.transpose %71, dims = [0, 2, 1] : (tensor<5x16x12xbf16>) -> tensor<5x12x16xbf16>
    %73 = stablehlo.dot_general %70, %arg3, batching_dims = [0] x [0], contracting_dims = [2] x [2], precision = [DEFAULT, DEFAULT] : (tensor<5x5x16xbf16>, tensor<5x12x16xbf16>) -> tensor<5x5x12xbf16>
    %74 = stablehlo.dot_general %73, %50, contracting_dims = [0, 1] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<5x5x12xbf16>, tensor<14x5x5xbf16>) -> tensor<12x14xbf16>
    %75 = stablehlo.transpose %74, dims = [1, 0] : (tensor<12x14xbf16>) -> tensor<14x12xbf16>
    %76 = stablehlo.broadcast_in_dim %39, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %77 = stablehlo.multiply %65, %76 : tensor<14x2xf32>
    %78 = stablehlo.multiply %77, %values : tensor<14x2xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %79 = stablehlo.reduce(%78 init: %cst_15) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %80 = stablehlo.reshape %79 : (tensor<14xf32>) -> tensor<14x1xf32>
    %81 = stablehlo.negate %80 : tensor<14x1xf32>
    %82 = stablehlo.broadcast_in_dim %34, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %83 = stablehlo.divide %65, %82 : tensor<14x2xf32>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %84 = stablehlo.reduce(%81 init: %cst_16) applies stablehlo.add across dimensions = [1] : (tensor<14x1xf32>, tensor<f32>) -> tensor<14xf32>
    %85 = stablehlo.broadcast_in_dim %84, dims = [0] : (tensor<14xf32>) -> tensor<14x2xf32>
    %86 = stablehlo.add %83, %85 : tensor<14x2xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %87 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<14x5xf32>
    %88 = "stablehlo.scatter"(%87, %32, %86) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %107 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %107 : tensor<f32>
    }) : (tensor<14x5xf32>, tensor<14x2x1xi32>, tensor<14x2xf32>) -> tensor<14x5xf32>
    %89 = stablehlo.broadcast_in_dim %31, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %90 = stablehlo.multiply %88, %89 : tensor<14x5xf32>
    %91 = stablehlo.multiply %90, %24 : tensor<14x5xf32>
    %cst_18 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %92 = stablehlo.reduce(%91 init: %cst_18) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %93 = stablehlo.reshape %92 : (tensor<14xf32>) -> tensor<14x1xf32>
    %94 = stablehlo.negate %93 : tensor<14x1xf32>
    %95 = stablehlo.broadcast_in_dim %26, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %96 = stablehlo.divide %88, %95 : tensor<14x5xf32>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %97 = stablehlo.reduce(%94 init: %cst_19) applies stablehlo.add across dimensions = [1] : (tensor<14x1xf32>, tensor<f32>) -> tensor<14xf32>
    %98 = stablehlo.broadcast_in_dim %97, dims = [0] : (tensor<14xf32>) -> tensor<14x5xf32>
    %99 = stablehlo.add %96, %98 : tensor<14x5xf32>
    %100 = stablehlo.multiply %99, %24 : tensor<14x5xf32>
    %101 = stablehlo.dot_general %100, %0, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x5xf32>, tensor<14x12xf32>) -> tensor<5x12xf32>
    %102 = stablehlo.transpose %101, dims = [1, 0] : (tensor<5x12xf32>) -> tensor<12x5xf32>
    %103 = stablehlo.dot_general %100, %1, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<14x5xf32>, tensor<12x5xf32>) -> tensor<14x12xf32>
    %104 = stablehlo.convert %102 : (tensor<12x5xf32>) -> tensor<12x5xbf16>
    %105 = stablehlo.convert %103 : (tensor<14x12xf32>) -> tensor<14x12xbf16>
    %106 = stablehlo.add %75, %105 : tensor<14x12xbf16>
    return %106, %104, %72, %67 : tensor<14x12xbf16>, tensor<12x5xbf16>, tensor<5x12x16xbf16>, tensor<5x16x12xbf16>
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
  func.func private @_one_hot_1(%arg0: tensor<14x2x5xi32>) -> tensor<14x2x5x5xbf16> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1, 2] : (tensor<14x2x5xi32>) -> tensor<14x2x5x1xi32>
    %1 = stablehlo.iota dim = 3 : tensor<1x1x1x5xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1, 2, 3] : (tensor<14x2x5x1xi32>) -> tensor<14x2x5x5xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xi32>) -> tensor<14x2x5x5xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<14x2x5x5xi32>, tensor<14x2x5x5xi32>) -> tensor<14x2x5x5xi1>
    %5 = stablehlo.convert %4 : (tensor<14x2x5x5xi1>) -> tensor<14x2x5x5xbf16>
    return %5 : tensor<14x2x5x5xbf16>
  }
  func.func private @relu(%arg0: tensor<5x5x16xbf16>) -> tensor<5x5x16xbf16> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<5x5x16xbf16>
    %1 = stablehlo.maximum %arg0, %0 : tensor<5x5x16xbf16>
    return %1 : tensor<5x5x16xbf16>
  }
}
