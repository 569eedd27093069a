// input cotangent: normal 0 1
// input x: normal 0 1
// input depthwise: normal 0 0.333
// input pointwise: normal 0 0.408
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x3x3x5xbf16>, %arg1: tensor<2x7x6x3xbf16>, %arg2: tensor<3x3x1x6xbf16>, %arg3: tensor<1x1x6x5xbf16>) -> (tensor<2x7x6x3xbf16> {jax.result_info = "result[0]"}, tensor<3x3x1x6xbf16> {jax.result_info = "result[1]"}, tensor<1x1x6x5xbf16> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.convolution(%arg1, %arg2) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[2, 2], [2, 2]], lhs_dilate = [1, 1], rhs_dilate = [2, 2], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 3 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x7x6x3xbf16>, tensor<3x3x1x6xbf16>) -> tensor<2x7x6x6xbf16>
    %1 = call @relu6(%0) : (tensor<2x7x6x6xbf16>) -> tensor<2x7x6x6xbf16>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<2x7x6x6xbf16>
    %3 = stablehlo.compare GT, %0, %2, FLOAT : (tensor<2x7x6x6xbf16>, tensor<2x7x6x6xbf16>) -> tensor<2x7x6x6xi1>
    %cst_0 = stablehlo.constant dense<6.000000e+00> : tensor<bf16>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<2x7x6x6xbf16>
    %5 = stablehlo.compare LT, %0, %4, FLOAT : (tensor<2x7x6x6xbf16>, tensor<2x7x6x6xbf16>) -> tensor<2x7x6x6xi1>
    %6 = stablehlo.and %3, %5 : tensor<2x7x6x6xi1>
    %cst_1 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %7 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<bf16>) -> tensor<2x7x6x6xbf16>
    %8 = stablehlo.convolution(%1, %arg3) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x7x6x6xbf16>, tensor<1x1x6x5xbf16>) -> tensor<2x7x6x5xbf16>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %9 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<bf16>) -> tensor<bf16>
    %10 = "stablehlo.reduce_window"(%8, %9) <{base_dilations = array<i64: 1, 1, 1, 1>, padding = dense<0> : tensor<4x2xi64>, window_dilations = array<i64: 1, 1, 1, 1>, window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 2, 2, 1>}> ({
    ^bb0(%arg4: tensor<bf16>, %arg5: tensor<bf16>):
      %29 = stablehlo.add %arg4, %arg5 : tensor<bf16>
      stablehlo.return %29 : tensor<bf16>
    }) : (tensor<2x7x6x5xbf16>, tensor<bf16>) -> tensor<2x3x3x5xbf16>
    %cst_3 = stablehlo.constant dense<4.000000e+00> : tensor<bf16>
    %11 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<bf16>) -> tensor<2x3x3x5xbf16>
    %12 = stablehlo.divide %10, %11 : tensor<2x3x3x5xbf16>
    %cst_4 = stablehlo.constant dense<4.000000e+00> : tensor<bf16>
    %13 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<bf16>) -> tensor<2x3x3x5xbf16>
    %14 = stablehlo.divide %arg0, %13 : tensor<2x3x3x5xbf16>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %15 = stablehlo.pad %14, %cst_5, low = [0, 1, 1, 0], high = [0, 2, 1, 0], interior = [0, 1, 1, 0] : (tensor<2x3x3x5xbf16>, tensor<bf16>) -> tensor<2x8x7x5xbf16>
    %cst_6 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %16 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<bf16>) -> tensor<bf16>
    %17 = "stablehlo.reduce_window"(%15, %16) <{base_dilations = array<i64: 1, 1, 1, 1>, padding = dense<0> : tensor<4x2xi64>, window_dilations = array<i64: 1, 1, 1, 1>, window_dimensions = array<i64: 1, 2, 2, 1>, window_strides = array<i64: 1, 1, 1, 1>}> ({
    ^bb0(%arg4: tensor<bf16>, %arg5: tensor<bf16>):
      %29 = stablehlo.add %arg4, %arg5 : tensor<bf16>
      stablehlo.return %29 : tensor<bf16>
    }) : (tensor<2x8x7x5xbf16>, tensor<bf16>) -> tensor<2x7x6x5xbf16>
    %18 = stablehlo.convolution(%1, %17) dim_numbers = [f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x7x6x6xbf16>, tensor<2x7x6x5xbf16>) -> tensor<1x1x6x5xbf16>
    %19 = stablehlo.reverse %arg3, dims = [0, 1] : tensor<1x1x6x5xbf16>
    %20 = stablehlo.convolution(%17, %19) dim_numbers = [b, 0, 1, f]x[0, 1, o, i]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[0, 0], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x7x6x5xbf16>, tensor<1x1x6x5xbf16>) -> tensor<2x7x6x6xbf16>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %21 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<bf16>) -> tensor<2x7x6x6xbf16>
    %22 = stablehlo.select %6, %20, %21 : tensor<2x7x6x6xi1>, tensor<2x7x6x6xbf16>
    %23 = stablehlo.convolution(%arg1, %22) dim_numbers = [f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f], window = {stride = [2, 2], pad = [[2, 2], [2, 2]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 3 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x7x6x3xbf16>, tensor<2x7x6x6xbf16>) -> tensor<3x3x1x6xbf16>
    %24 = stablehlo.reshape %arg2 : (tensor<3x3x1x6xbf16>) -> tensor<3x3x1x3x2xbf16>
    %25 = stablehlo.transpose %24, dims = [0, 1, 3, 2, 4] : (tensor<3x3x1x3x2xbf16>) -> tensor<3x3x3x1x2xbf16>
    %26 = stablehlo.reshape %25 : (tensor<3x3x3x1x2xbf16>) -> tensor<3x3x3x2xbf16>
    %27 = stablehlo.reverse %26, dims = [0, 1] : tensor<3x3x3x2xbf16>
    %28 = stablehlo.convolution(%22, %27) dim_numbers = [b, 0, 1, f]x[0, 1, o, i]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[2, 2], [2, 2]], lhs_dilate = [1, 1], rhs_dilate = [2, 2], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 3 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x7x6x6xbf16>, tensor<3x3x3x2xbf16>) -> tensor<2x7x6x3xbf16>
    return %28, %23, %18 : tensor<2x7x6x3xbf16>, tensor<3x3x1x6xbf16>, tensor<1x1x6x5xbf16>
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
