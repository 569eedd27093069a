// input x: normal 0 1
// input router: normal 0 0.289
// input up: normal 0 0.289
// input down: normal 0 0.25
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<14x12xf32>, %arg1: tensor<12x5xf32>, %arg2: tensor<5x12x16xf32>, %arg3: tensor<5x16x12xf32>) -> (tensor<14x12xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x12xf32>, tensor<12x5xf32>) -> tensor<14x5xf32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %cst_0 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<14xf32>
    %3 = stablehlo.maximum %2, %1 : tensor<14xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %5 = stablehlo.broadcast_in_dim %4, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %6 = stablehlo.subtract %0, %5 : tensor<14x5xf32>
    %7 = stablehlo.exponential %6 : tensor<14x5xf32>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %8 = stablehlo.reduce(%7 init: %cst_1) applies stablehlo.add across dimensions = [1] : (tensor<14x5xf32>, tensor<f32>) -> tensor<14xf32>
    %9 = stablehlo.broadcast_in_dim %8, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %10 = stablehlo.broadcast_in_dim %9, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x5xf32>
    %11 = stablehlo.divide %7, %10 : tensor<14x5xf32>
    %values, %indices = chlo.top_k(%11, k = 2) : tensor<14x5xf32> -> (tensor<14x2xf32>, tensor<14x2xi32>)
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %12 = stablehlo.reduce(%values init: %cst_2) applies stablehlo.add across dimensions = [1] : (tensor<14x2xf32>, tensor<f32>) -> tensor<14xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0] : (tensor<14xf32>) -> tensor<14x1xf32>
    %14 = stablehlo.broadcast_in_dim %13, dims = [0, 1] : (tensor<14x1xf32>) -> tensor<14x2xf32>
    %15 = stablehlo.divide %values, %14 : tensor<14x2xf32>
    %16 = call @_one_hot(%indices) : (tensor<14x2xi32>) -> tensor<14x2x5xi32>
    %17 = stablehlo.reshape %16 : (tensor<14x2x5xi32>) -> tensor<28x5xi32>
    %18 = call @cumsum(%17) : (tensor<28x5xi32>) -> tensor<28x5xi32>
    %19 = stablehlo.reshape %18 : (tensor<28x5xi32>) -> tensor<14x2x5xi32>
    %20 = stablehlo.multiply %19, %16 : tensor<14x2x5xi32>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %21 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<14x2x5xi32>
    %22 = stablehlo.subtract %20, %21 : tensor<14x2x5xi32>
    %23 = call @_one_hot_1(%22) : (tensor<14x2x5xi32>) -> tensor<14x2x5x5xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %24 = stablehlo.reduce(%23 init: %cst_3) applies stablehlo.add across dimensions = [1] : (tensor<14x2x5x5xf32>, tensor<f32>) -> tensor<14x5x5xf32>
    %25 = stablehlo.dot_general %24, %arg0, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<14x5x5xf32>, tensor<14x12xf32>) -> tensor<5x5x12xf32>
    %26 = stablehlo.dot_general %25, %arg2, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x12xf32>, tensor<5x12x16xf32>) -> tensor<5x5x16xf32>
    %27 = call @relu(%26) : (tensor<5x5x16xf32>) -> tensor<5x5x16xf32>
    %28 = stablehlo.dot_general %27, %arg3, batching_dims = [0] x [0], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<5x5x16xf32>, tensor<5x16x12xf32>) -> tensor<5x5x12xf32>
    %29 = stablehlo.dot_general %15, %23, batching_dims = [0] x [0], contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<14x2xf32>, tensor<14x2x5x5xf32>) -> tensor<14x5x5xf32>
    %30 = stablehlo.dot_general %29, %28, contracting_dims = [1, 2] x [0, 1], precision = [DEFAULT, DEFAULT] : (tensor<14x5x5xf32>, tensor<5x5x12xf32>) -> tensor<14x12xf32>
    return %30 : tensor<14x12xf32>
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
