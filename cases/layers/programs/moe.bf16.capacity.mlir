// input x: normal 0 1
// input router: normal 0 0.289
// input up: normal 0 0.289
// input down: normal 0 0.25
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<14x12xbf16>, %arg1: tensor<12x5xbf16>, %arg2: tensor<5x12x16xbf16>, %arg3: tensor<5x16x12xbf16>) -> (tensor<14x12xbf16> {jax.result_info = "result"}) {
    %0 = stablehlo.convert %arg0 : (tensor<14x12xbf16>) -> tensor<14x12xf32>
    %1 = stablehlo.convert %arg1 : (tensor<12x5xbf16>) -> tensor<12x5xf32>
    %2 = stablehlo.dot_general %0, %1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x12xf32>, tensor<12x5xf32>) -> tensor<14x5xf32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %3 = stablehlo.reduce(%2 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %5 = stablehlo.maximum %4, %3 : tensor<14xf32>
    %6 = stablehlo.broadcast_in_dim %5, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %8 = stablehlo.subtract %2, %7 : tensor<14x5xf32>
    %9 = stablehlo.exponential %8 : tensor<14x5xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.reduce(%9 init: %cst_1) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %11 = stablehlo.broadcast_in_dim %10, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %13 = stablehlo.divide %9, %12 : tensor<14x5xf32>
    %values, %indices = chlo.top_k(%13, k = 2) : tensor<14x5xf32> -> (tensor<14x2xf32>, tensor<14x2xi32>)
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %14 = stablehlo.reduce(%values init: %cst_2) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %16 = stablehlo.broadcast_in_dim %15, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %17 = stablehlo.divide %values, %16 : tensor<14x2xf32>
    %18 = call @_one_hot(%indices) : (tensor<14x2xi32>) -> tensor<14x2x5xi32>
    %19 = stablehlo.reshape %18 : (tensor<14x2x5xi32>) -> tensor<28x5xi32>
    %20 = call @cumsum(%19) : (tensor<28x5xi32>) -> tensor<28x5xi32>
    %21 = stablehlo.reshape %20 : (tensor<28x5xi32>) -> tensor<14x2x5xi32>
    %22 = stablehlo.multiply %21, %18 : tensor<14x2x5xi32>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %23 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<14x2x5xi32>
    %24 = stablehlo.subtract %22, %23 : tensor<14x2x5xi32>
    %25 = call @_one_hot_1(%24) : (tensor<14x2x5xi32>) -> tensor<14x2x5x5xbf16>
    %26 = stablehlo.convert %25 : (tensor<14x2x5x5xbf16>) -> tensor<14x2x5x5xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %27 = stablehlo.reduce(%26 init: %cst_3) applies stablehlo.add across dimensions = [1] : (tensor<14x2x5x5xf32>, tensor<f32>) -> tensor<14x5x5xf32>
    %28 = stablehlo.convert %27 : (tensor<14x5x5xf32>) -> tensor<14x5x5xbf16>
    %29 = stablehlo.dot_general %28, %arg0, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x5x5xbf16>, tensor<14x12xbf16>) -> tensor<5x5x12xbf16>
    %30 = stablehlo.dot_general %29, %arg2, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x12xbf16>, tensor<5x12x16xbf16>) -> tensor<5x5x16xbf16>
    %31 = call @relu(%30) : (tensor<5x5x16xbf16>) -> tensor<5x5x16xbf16>
    %32 = stablehlo.dot_general %31, %arg3, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x16xbf16>, tensor<5x16x12xbf16>) -> tensor<5x5x12xbf16>
    %33 = stablehlo.convert %17 : (tensor<14x2xf32>) -> tensor<14x2xbf16>
    %34 = stablehlo.dot_general %33, %25, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<14x2xbf16>, tensor<14x2x5x5xbf16>) -> tensor<14x5x5xbf16>
    %35 = stablehlo.dot_general %34, %32, contracting_dims = [1, 2] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<14x5x5xbf16>, tensor<5x5x12xbf16>) -> tensor<14x12xbf16>
    return %35 : tensor<14x12xbf16>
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
