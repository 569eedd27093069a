// input cotangent: normal 0 1
// input x: normal 0 1
// input skip: normal 0 1
// input upward: normal 0 0.258
// input kernel: normal 0 0.258
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x6x8x4xbf16>, %arg1: tensor<2x3x4x5xbf16>, %arg2: tensor<2x6x8x2xbf16>, %arg3: tensor<4x3x5x3xbf16>, %arg4: tensor<3x1x5x4xbf16>) -> (tensor<2x3x4x5xbf16> {jax.result_info = "result[0]"}, tensor<2x6x8x2xbf16> {jax.result_info = "result[1]"}, tensor<4x3x5x3xbf16> {jax.result_info = "result[2]"}, tensor<3x1x5x4xbf16> {jax.result_info = "result[3]"}) {
    %0 = stablehlo.convolution(%arg1, %arg3) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[2, 2], [2, 1]], lhs_dilate = [2, 2], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x3x4x5xbf16>, tensor<4x3x5x3xbf16>) -> tensor<2x6x8x3xbf16>
    %1:2 = call @leaky_relu(%0) : (tensor<2x6x8x3xbf16>) -> (tensor<2x6x8x3xbf16>, tensor<2x6x8x3xi1>)
    %2 = stablehlo.concatenate %1#0, %arg2, dim = 3 : (tensor<2x6x8x3xbf16>, tensor<2x6x8x2xbf16>) -> tensor<2x6x8x5xbf16>
    %3 = stablehlo.convolution(%2, %arg4) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x6x8x5xbf16>, tensor<3x1x5x4xbf16>) -> tensor<2x6x8x4xbf16>
    %4 = stablehlo.convolution(%2, %arg0) dim_numbers = [f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f], window = {stride = [1, 1], pad = [[1, 1], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x6x8x5xbf16>, tensor<2x6x8x4xbf16>) -> tensor<3x1x5x4xbf16>
    %5 = stablehlo.reverse %arg4, dims = [0, 1] : tensor<3x1x5x4xbf16>
    %6 = stablehlo.convolution(%arg0, %5) dim_numbers = [b, 0, 1, f]x[0, 1, o, i]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x6x8x4xbf16>, tensor<3x1x5x4xbf16>) -> tensor<2x6x8x5xbf16>
    %7 = stablehlo.slice %6 [0:2, 0:6, 0:8, 0:3] : (tensor<2x6x8x5xbf16>) -> tensor<2x6x8x3xbf16>
    %8 = stablehlo.slice %6 [0:2, 0:6, 0:8, 3:5] : (tensor<2x6x8x5xbf16>) -> tensor<2x6x8x2xbf16>
    %9 = call @leaky_relu_0(%1#1, %7) : (tensor<2x6x8x3xi1>, tensor<2x6x8x3xbf16>) -> tensor<2x6x8x3xbf16>
    %10 = stablehlo.convolution(%arg1, %9) dim_numbers = [f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f], window = {stride = [1, 1], pad = [[2, 2], [2, 1]], lhs_dilate = [2, 2], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x3x4x5xbf16>, tensor<2x6x8x3xbf16>) -> tensor<4x3x5x3xbf16>
    %11 = stablehlo.reverse %arg3, dims = [0, 1] : tensor<4x3x5x3xbf16>
    %12 = stablehlo.convolution(%9, %11) dim_numbers = [b, 0, 1, f]x[0, 1, o, i]->[b, 0, 1, f], window = {stride = [2, 2], pad = [[1, 1], [0, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x6x8x3xbf16>, tensor<4x3x5x3xbf16>) -> tensor<2x3x4x5xbf16>
    return %12, %8, %10, %4 : tensor<2x3x4x5xbf16>, tensor<2x6x8x2xbf16>, tensor<4x3x5x3xbf16>, tensor<3x1x5x4xbf16>
  }
  func.func private @leaky_relu(%arg0: tensor<2x6x8x3xbf16>) -> (tensor<2x6x8x3xbf16>, tensor<2x6x8x3xi1>) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<2x6x8x3xbf16>
    %1 = stablehlo.compare GE, %arg0, %0, FLOAT : (tensor<2x6x8x3xbf16>, tensor<2x6x8x3xbf16>) -> tensor<2x6x8x3xi1>
    %cst_0 = stablehlo.constant dense<1.000980e-02> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<2x6x8x3xbf16>
    %3 = stablehlo.multiply %2, %arg0 : tensor<2x6x8x3xbf16>
    %4 = call @_where(%1, %arg0, %3) : (tensor<2x6x8x3xi1>, tensor<2x6x8x3xbf16>, tensor<2x6x8x3xbf16>) -> tensor<2x6x8x3xbf16>
    return %4, %1 : tensor<2x6x8x3xbf16>, tensor<2x6x8x3xi1>
  }
  func.func private @_where(%arg0: tensor<2x6x8x3xi1>, %arg1: tensor<2x6x8x3xbf16>, %arg2: tensor<2x6x8x3xbf16>) -> tensor<2x6x8x3xbf16> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<2x6x8x3xi1>, tensor<2x6x8x3xbf16>
    return %0 : tensor<2x6x8x3xbf16>
  }
  func.func private @leaky_relu_0(%arg0: tensor<2x6x8x3xi1>, %arg1: tensor<2x6x8x3xbf16>) -> tensor<2x6x8x3xbf16> {
    %0:2 = call @_where_1(%arg0, %arg1) : (tensor<2x6x8x3xi1>, tensor<2x6x8x3xbf16>) -> (tensor<2x6x8x3xbf16>, tensor<2x6x8x3xbf16>)
    %cst = stablehlo.constant dense<1.000980e-02> : tensor<bf16>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<2x6x8x3xbf16>
    %2 = stablehlo.multiply %1, %0#1 : tensor<2x6x8x3xbf16>
    %3 = stablehlo.add %0#0, %2 : tensor<2x6x8x3xbf16>
    return %3 : tensor<2x6x8x3xbf16>
  }
  func.func private @_where_1(%arg0: tensor<2x6x8x3xi1>, %arg1: tensor<2x6x8x3xbf16>) -> (tensor<2x6x8x3xbf16>, tensor<2x6x8x3xbf16>) {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<2x6x8x3xbf16>
    %1 = stablehlo.select %arg0, %0, %arg1 : tensor<2x6x8x3xi1>, tensor<2x6x8x3xbf16>
    %2 = stablehlo.select %arg0, %arg1, %0 : tensor<2x6x8x3xi1>, tensor<2x6x8x3xbf16>
    return %2, %1 : tensor<2x6x8x3xbf16>, tensor<2x6x8x3xbf16>
  }
}
