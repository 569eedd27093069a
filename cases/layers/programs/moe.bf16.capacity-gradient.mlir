// input cotangent: normal 0 1
// input x: normal 0 1
// input router: normal 0 0.289
// input up: normal 0 0.289
// input down: normal 0 0.25
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<14x12xbf16>, %arg1: tensor<14x12xbf16>, %arg2: tensor<12x5xf32>, %arg3: tensor<5x12x16xbf16>, %arg4: tensor<5x16x12xbf16>) -> (tensor<14x12xbf16> {jax.result_info = "result[0]"}, tensor<12x5xf32> {jax.result_info = "result[1]"}, tensor<5x12x16xbf16> {jax.result_info = "result[2]"}, tensor<5x16x12xbf16> {jax.result_info = "result[3]"}) {
    %0 = stablehlo.convert %arg1 : (tensor<14x12xbf16>) -> tensor<14x12xf32>
    %1 = stablehlo.dot_general %0, %arg2, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x12xf32>, tensor<12x5xf32>) -> tensor<14x5xf32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %2 = stablehlo.reduce(%1 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %3 = stablehlo.reshape %2 : (tensor<14xf32>) -> tensor<14x1xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %5 = stablehlo.compare EQ, %1, %4, FLOAT : (tensor<14x5xf32>, tensor<14x5xf32>) -> tensor<14x5xi1>
    %6 = stablehlo.convert %5 : (tensor<14x5xi1>) -> tensor<14x5xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.reduce(%6 init: %cst_0) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %9 = stablehlo.maximum %8, %2 : tensor<14xf32>
    %10 = stablehlo.compare EQ, %2, %9, FLOAT : (tensor<14xf32>, tensor<14xf32>) -> tensor<14xi1>
    %cst_2 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %13 = stablehlo.select %10, %11, %12 : tensor<14xi1>, tensor<14xf32>
    %cst_4 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %15 = stablehlo.compare EQ, %14, %9, FLOAT : (tensor<14xf32>, tensor<14xf32>) -> tensor<14xi1>
    %cst_5 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %cst_6 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %18 = stablehlo.select %15, %16, %17 : tensor<14xi1>, tensor<14xf32>
    %19 = stablehlo.divide %13, %18 : tensor<14xf32>
    %20 = stablehlo.broadcast_in_dim %9, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %21 = stablehlo.broadcast_in_dim %20, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %22 = stablehlo.subtract %1, %21 : tensor<14x5xf32>
    %23 = stablehlo.exponential %22 : tensor<14x5xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %24 = stablehlo.reduce(%23 init: %cst_7) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %25 = stablehlo.broadcast_in_dim %24, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %26 = stablehlo.broadcast_in_dim %25, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %27 = stablehlo.divide %23, %26 : tensor<14x5xf32>
    %28 = stablehlo.multiply %25, %25 : tensor<14x1xf32>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %29 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<14x1xf32>
    %30 = stablehlo.divide %29, %28 : tensor<14x1xf32>
    %values, %indices = chlo.top_k(%27, k = 2) : tensor<14x5xf32> -> (tensor<14x2xf32>, tensor<14x2xi32>)
    %31 = stablehlo.reshape %indices : (tensor<14x2xi32>) -> tensor<14x2x1xi32>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %32 = stablehlo.reduce(%values init: %cst_9) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %33 = stablehlo.broadcast_in_dim %32, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %34 = stablehlo.broadcast_in_dim %33, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %35 = stablehlo.divide %values, %34 : tensor<14x2xf32>
    %36 = stablehlo.multiply %33, %33 : tensor<14x1xf32>
    %cst_10 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %37 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<14x1xf32>
    %38 = stablehlo.divide %37, %36 : tensor<14x1xf32>
    %39 = call @_one_hot(%indices) : (tensor<14x2xi32>) -> tensor<14x2x5xi32>
    %40 = stablehlo.reshape %39 : (tensor<14x2x5xi32>) -> tensor<28x5xi32>
    %41 = call @cumsum(%40) : (tensor<28x5xi32>) -> tensor<28x5xi32>
    %42 = stablehlo.reshape %41 : (tensor<28x5xi32>) -> tensor<14x2x5xi32>
    %43 = stablehlo.multiply %42, %39 : tensor<14x2x5xi32>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %44 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<14x2x5xi32>
    %45 = stablehlo.subtract %43, %44 : tensor<14x2x5xi32>
    %46 = call @_one_hot_1(%45) : (tensor<14x2x5xi32>) -> tensor<14x2x5x5xbf16>
    %47 = stablehlo.convert %46 : (tensor<14x2x5x5xbf16>) -> tensor<14x2x5x5xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %48 = stablehlo.reduce(%47 init: %cst_11) applies stablehlo.add across dimensions = [1] : (tensor<14x2x5x5xf32>, tensor<f32>) -> tensor<14x5x5xf32>
    %49 = stablehlo.convert %48 : (tensor<14x5x5xf32>) -> tensor<14x5x5xbf16>
    %50 = stablehlo.dot_general %49, %arg1, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x5x5xbf16>, tensor<14x12xbf16>) -> tensor<5x5x12xbf16>
    %51 = stablehlo.dot_general %50, %arg3, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x12xbf16>, tensor<5x12x16xbf16>) -> tensor<5x5x16xbf16>
    %52 = call @relu(%51) : (tensor<5x5x16xbf16>) -> tensor<5x5x16xbf16>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %53 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<bf16>) -> tensor<5x5x16xbf16>
    %54 = stablehlo.compare GT, %51, %53, FLOAT : (tensor<5x5x16xbf16>, tensor<5x5x16xbf16>) -> tensor<5x5x16xi1>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %55 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<bf16>) -> tensor<5x5x16xbf16>
    %56 = stablehlo.dot_general %52, %arg4, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x16xbf16>, tensor<5x16x12xbf16>) -> tensor<5x5x12xbf16>
    %57 = stablehlo.convert %35 : (tensor<14x2xf32>) -> tensor<14x2xbf16>
    %58 = stablehlo.dot_general %57, %46, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<14x2xbf16>, tensor<14x2x5x5xbf16>) -> tensor<14x5x5xbf16>
    %59 = stablehlo.dot_general %58, %56, contracting_dims = [1, 2] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<14x5x5xbf16>, tensor<5x5x12xbf16>) -> tensor<14x12xbf16>
    %60 = stablehlo.dot_general %arg0, %58, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x12xbf16>, tensor<14x5x5xbf16>) -> tensor<12x5x5xbf16>
    %61 = stablehlo.transpose %60, dims = [1, 2, 0] : (tensor<12x5x5xbf16>) -> tensor<5x5x12xbf16>
    %62 = stablehlo.dot_general %arg0, %56, contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<14x12xbf16>, tensor<5x5x12xbf16>) -> tensor<14x5x5xbf16>
    %63 = stablehlo.dot_general %62, %46, batching_dims = [0] x [0], contracting_dims = [1, 2] x [2, 3], precision = [DEFAULT, DEFAULT] : (tensor<14x5x5xbf16>, tensor<14x2x5x5xbf16>) -> tensor<14x2xbf16>
    %64 = stablehlo.convert %63 : (tensor<14x2xbf16>) -> tensor<14x2xf32>
    %65 = stablehlo.dot_general %61, %52, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x12xbf16>, tensor<5x5x16xbf16>) -> tensor<5x12x16xbf16>
    %66 = stablehlo.transpose %65, dims = [0, 2, 1] : (tensor<5x12x16xbf16>) -> tensor<5x16x12xbf16>
    %67 = stablehlo.dot_general %61, %arg4, batching_dims = [0] x [0], contracting_dims = [2] x [2], precision = [DEFAULT, DEFAULT] : (tensor<5x5x12xbf16>, tensor<5x16x12xbf16>) -> tensor<5x5x16xbf16>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %68 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<bf16>) -> tensor<5x5x16xbf16>
    %69 = stablehlo.select %54, %67, %68 : tensor<5x5x16xi1>, tensor<5x5x16xbf16>
    %70 = stablehlo.dot_general %69, %50, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x16xbf16>, tensor<5x5x12xbf16>) -> tensor<5x16x12xbf16>
    %71 = stablehlo.transpose %70, dims = [0, 2, 1] : (tensor<5x16x12xbf16>) -> tensor<5x12x16xbf16>
    %72 = stablehlo.dot_general %69, %arg3, batching_dims = [0] x [0], contracting_dims = [2] x [2], precision = [DEFAULT, DEFAULT] : (tensor<5x5x16xbf16>, tensor<5x12x16xbf16>) -> tensor<5x5x12xbf16>
    %73 = stablehlo.dot_general %72, %49, contracting_dims = [0, 1] x [1, 2], precision = [DEFAULT, DEFAULT] : (tensor<5x5x12xbf16>, tensor<14x5x5xbf16>) -> tensor<12x14xbf16>
    %74 = stablehlo.transpose %73, dims = [1, 0] : (tensor<12x14xbf16>) -> tensor<14x12xbf16>
    %75 = stablehlo.broadcast_in_dim %38, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %76 = stablehlo.multiply %64, %75 : tensor<14x2xf32>
    %77 = stablehlo.multiply %76, %values : tensor<14x2xf32>
    %cst_15 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %78 = stablehlo.reduce(%77 init: %cst_15) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %79 = stablehlo.reshape %78 : (tensor<14xf32>) -> tensor<14x1xf32>
    %80 = stablehlo.negate %79 : tensor<14x1xf32>
    %81 = stablehlo.broadcast_in_dim %33, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %82 = stablehlo.divide %64, %81 : tensor<14x2xf32>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %83 = stablehlo.reduce(%80 init: %cst_16) applies stablehlo.add across dimensions = [1] : (tensor<14x1xf32>, tensor<f32>) -> tensor<14xf32>
    %84 = stablehlo.broadcast_in_dim %83, dims = [0] : (tensor<14xf32>) -> tensor<14x2xf32>
    %85 = stablehlo.add %82, %84 : tensor<14x2xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %86 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<14x5xf32>
    %87 = "stablehlo.scatter"(%86, %31, %85) <{indices_are_sorted = false, scatter_dimension_numbers = #stablehlo.scatter<inserted_window_dims = [1], input_batching_dims = [0], scatter_indices_batching_dims = [0], scatter_dims_to_operand_dims = [1], index_vector_dim = 2>, unique_indices = false}> ({
    ^bb0(%arg5: tensor<f32>, %arg6: tensor<f32>):
      %105 = stablehlo.add %arg5, %arg6 : tensor<f32>
      stablehlo.return %105 : tensor<f32>
    }) : (tensor<14x5xf32>, tensor<14x2x1xi32>, tensor<14x2xf32>) -> tensor<14x5xf32>
    %88 = stablehlo.broadcast_in_dim %30, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %89 = stablehlo.multiply %87, %88 : tensor<14x5xf32>
    %90 = stablehlo.multiply %89, %23 : tensor<14x5xf32>
    %cst_18 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %91 = stablehlo.reduce(%90 init: %cst_18) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %92 = stablehlo.reshape %91 : (tensor<14xf32>) -> tensor<14x1xf32>
    %93 = stablehlo.negate %92 : tensor<14x1xf32>
    %94 = stablehlo.broadcast_in_dim %25, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %95 = stablehlo.divide %87, %94 : tensor<14x5xf32>
    %cst_19 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %96 = stablehlo.reduce(%93 init: %cst_19) applies stablehlo.add across dimensions = [1] : (tensor<14x1xf32>, tensor<f32>) -> tensor<14xf32>
    %97 = stablehlo.broadcast_in_dim %96, dims = [0] : (tensor<14xf32>) -> tensor<14x5xf32>
    %98 = stablehlo.add %95, %97 : tensor<14x5xf32>
    %99 = stablehlo.multiply %98, %23 : tensor<14x5xf32>
    %100 = stablehlo.dot_general %99, %0, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x5xf32>, tensor<14x12xf32>) -> tensor<5x12xf32>
    %101 = stablehlo.transpose %100, dims = [1, 0] : (tensor<5x12xf32>) -> tensor<12x5xf32>
    %102 = stablehlo.dot_general %99, %arg2, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<14x5xf32>, tensor<12x5xf32>) -> tensor<14x12xf32>
    %103 = stablehlo.convert %102 : (tensor<14x12xf32>) -> tensor<14x12xbf16>
    %104 = stablehlo.add %74, %103 : tensor<14x12xbf16>
    return %104, %101, %71, %66 : tensor<14x12xbf16>, tensor<12x5xf32>, tensor<5x12x16xbf16>, tensor<5x16x12xbf16>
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
