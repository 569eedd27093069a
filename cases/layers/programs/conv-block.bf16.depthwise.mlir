// input x: normal 0 1
// input depthwise: normal 0 0.333
// input pointwise: normal 0 0.408
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x7x6x3xbf16>, %arg1: tensor<3x3x1x6xbf16>, %arg2: tensor<1x1x6x5xbf16>) -> (tensor<2x3x3x5xbf16> {jax.result_info = "result"}) {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[2, 2], [2, 2]], lhs_dilate = [1, 1], rhs_dilate = [2, 2], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 3 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x7x6x3xbf16>, tensor<3x3x1x6xbf16>) -> tensor<2x7x6x6xbf16>
    %1 = call @relu6(%0) : (tensor<2x7x6x6xbf16>) -> tensor<2x7x6x6xbf16>
    %2 = stablehlo.convolution(%1, %arg2) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x7x6x6xbf16>, tensor<1x1x6x5xbf16>) -> tensor<2x7x6x5xbf16>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %3 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<bf16>
    %4 = "stablehlo.reduce_window"(%2, %3) <{base_dilations = array<i64: 1, 1, 1, 1>, padding = dense<0> : tensor<4x2xi64>, window_dilations = array<i64: 1, 1, 1, 1>, window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>}> ({
    ^bb0(%arg3: tensor<bf16>, %arg4: tensor<bf16>):
      %7 = stablehlo.add %arg3, %arg4 : tensor<bf16>
      stablehlo.return %7 : tensor<bf16>
    }) : (tensor<2x7x6x5xbf16>, tensor<bf16>) -> tensor<2x3x3x5xbf16>
    %cst_0 = stablehlo.constant dense<4.000000e+00> : tensor<bf16>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<2x3x3x5xbf16>
    %6 = stablehlo.divide %4, %5 : tensor<2x3x3x5xbf16>
    return %6 : tensor<2x3x3x5xbf16>
  }
  func.func private @relu6(%arg0: tensor<2x7x6x6xbf16>) -> tensor<2x7x6x6xbf16> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<2x7x6x6xbf16>
    %1 = stablehlo.maximum %arg0, %0 : tensor<2x7x6x6xbf16>
    %cst_0 = stablehlo.constant dense<6.000000e+00> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<2x7x6x6xbf16>
    %3 = stablehlo.minimum %1, %2 : tensor<2x7x6x6xbf16>
    return %3 : tensor<2x7x6x6xbf16>
  }
}
