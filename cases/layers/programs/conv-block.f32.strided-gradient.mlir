// input cotangent: normal 0 1
// input x: normal 0 1
// input kernel: normal 0 0.192
// input bias: normal 0 0.2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x3x2x5xf32>, %arg1: tensor<2x11x8x3xf32>, %arg2: tensor<3x3x3x5xf32>, %arg3: tensor<5xf32>) -> (tensor<2x11x8x3xf32> {jax.result_info = "result[0]"}, tensor<3x3x3x5xf32> {jax.result_info = "result[1]"}, tensor<5xf32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.convolution(%arg1, %arg2) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[1, 1], [0, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x11x8x3xf32>, tensor<3x3x3x5xf32>) -> tensor<2x6x4x5xf32>
    %1 = stablehlo.broadcast_in_dim %arg3, dims = [3] : (tensor<5xf32>) -> tensor<1x1x1x5xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2, 3] : (tensor<1x1x1x5xf32>) -> tensor<2x6x4x5xf32>
    %3 = stablehlo.add %0, %2 : tensor<2x6x4x5xf32>
    %4 = call @relu(%3) : (tensor<2x6x4x5xf32>) -> tensor<2x6x4x5xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x6x4x5xf32>
    %6 = stablehlo.compare GT, %3, %5, FLOAT : (tensor<2x6x4x5xf32>, tensor<2x6x4x5xf32>) -> tensor<2x6x4x5xi1>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x6x4x5xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %8 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<f32>
    %9 = "stablehlo.reduce_window"(%4, %8) <{base_dilations = array<i64: 1, 1, 1, 1>, padding = dense<[[0, 0], [0, 1], [0, 1], [0, 0]]> : tensor<4x2xi64>, window_dilations = array<i64: 1, 1, 1, 1>, window_dimensions = array<i64: 1, 3, 3, 1>, window_strides = array<i64: 1, 2, 2, 1>}> ({
    ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
      %21 = stablehlo.maximum %arg4, %arg5 : tensor<f32>
      stablehlo.return %21 : tensor<f32>
    }) : (tensor<2x6x4x5xf32>, tensor<f32>) -> tensor<2x3x2x5xf32>
    %cst_2 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %10 = stablehlo.pad %4, %cst_2, low = [0, 0, 0, 0], high = [0, 1, 1, 0], interior = [0, 0, 0, 0] : (tensor<2x6x4x5xf32>, tensor<f32>) -> tensor<2x7x5x5xf32>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = "stablehlo.select_and_scatter"(%10, %arg0, %cst_3) <{padding = dense<0> : tensor<4x2xi64>, window_dimensions = array<i64: 1, 3, 3, 1>, window_strides = array<i64: 1, 2, 2, 1>}> ({
    ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
      %21 = stablehlo.compare GE, %arg4, %arg5, FLOAT : (tensor<f32>, tensor<f32>) -> tensor<i1>
      stablehlo.return %21 : tensor<i1>
    }, {
    ^bb0(%arg4: tensor<f32>, %arg5: tensor<f32>):
      %21 = stablehlo.add %arg4, %arg5 : tensor<f32>
      stablehlo.return %21 : tensor<f32>
    }) : (tensor<2x7x5x5xf32>, tensor<2x3x2x5xf32>, tensor<f32>) -> tensor<2x7x5x5xf32>
    %12 = stablehlo.slice %11 [0:2, 0:6, 0:4, 0:5] : (tensor<2x7x5x5xf32>) -> tensor<2x6x4x5xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<2x6x4x5xf32>
    %14 = stablehlo.select %6, %12, %13 : tensor<2x6x4x5xi1>, tensor<2x6x4x5xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.reduce(%14 init: %cst_5) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<2x6x4x5xf32>, tensor<f32>) -> tensor<5xf32>
    %16 = stablehlo.reshape %15 : (tensor<5xf32>) -> tensor<1x1x1x5xf32>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %17 = stablehlo.reduce(%16 init: %cst_6) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<1x1x1x5xf32>, tensor<f32>) -> tensor<5xf32>
    %18 = stablehlo.convolution(%arg1, %14) dim_numbers = [f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f], window = {stride = [1, 1], pad = [[1, 1], [0, 1]], lhs_dilate = [1, 1], rhs_dilate = [2, 2], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x11x8x3xf32>, tensor<2x6x4x5xf32>) -> tensor<3x3x3x5xf32>
    %19 = stablehlo.reverse %arg2, dims = [0, 1] : tensor<3x3x3x5xf32>
    %20 = stablehlo.convolution(%14, %19) dim_numbers = [b, 0, 1, f]x[0, 1, o, i]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [2, 1]], lhs_dilate = [2, 2], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x6x4x5xf32>, tensor<3x3x3x5xf32>) -> tensor<2x11x8x3xf32>
    return %20, %18, %17 : tensor<2x11x8x3xf32>, tensor<3x3x3x5xf32>, tensor<5xf32>
  }
  func.func private @relu(%arg0: tensor<2x6x4x5xf32>) -> tensor<2x6x4x5xf32> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x6x4x5xf32>
    %1 = stablehlo.maximum %arg0, %0 : tensor<2x6x4x5xf32>
    return %1 : tensor<2x6x4x5xf32>
  }
}
