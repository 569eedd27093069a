// input x: normal 0 1
// input kernel: normal 0 0.192
// input bias: normal 0 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x11x8x3xf32>, %arg1: tensor<3x3x3x5xf32>, %arg2: tensor<5xf32>) -> (tensor<2x3x2x5xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[1, 1], [0, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x11x8x3xf32>, tensor<3x3x3x5xf32>) -> tensor<2x6x4x5xf32>
    %1 = stablehlo.broadcast_in_dim %arg2, dims = [3] : (tensor<5xf32>) -> tensor<1x1x1x5xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<2x6x4x5xf32>
    %3 = stablehlo.add %0, %2 : tensor<2x6x4x5xf32>
    %4 = call @relu(%3) : (tensor<2x6x4x5xf32>) -> tensor<2x6x4x5xf32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<f32>
    %6 = "stablehlo.reduce_window"(%4, %5) <{base_dilations = array<i64: 1, 1, 1, 1>, padding = dense<[[0, 0], [0, 1], [0, 1], [0, 0]]> : tensor<4x2xi64>, window_dilations = array<i64: 1, 1, 1, 1>, window_dimensions = array<i64: 1, 3, 3, 1>, window_strides = array<i64: 1, 2, 2, 1>}> ({
    ^bb0(%arg3: tensor<f32>, %arg4: tensor<f32>):
      %7 = stablehlo.maximum %arg3, %arg4 : tensor<f32>
      stablehlo.return %7 : tensor<f32>
    }) : (tensor<2x6x4x5xf32>, tensor<f32>) -> tensor<2x3x2x5xf32>
    return %6 : tensor<2x3x2x5xf32>
  }
  func.func private @relu(%arg0: tensor<2x6x4x5xf32>) -> tensor<2x6x4x5xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x6x4x5xf32>
    %1 = stablehlo.maximum %arg0, %0 : tensor<2x6x4x5xf32>
    return %1 : tensor<2x6x4x5xf32>
  }
}
