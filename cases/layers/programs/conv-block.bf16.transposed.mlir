// input x: normal 0 1
// input skip: normal 0 1
// input upward: normal 0 0.258
// input kernel: normal 0 0.258
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x3x4x5xbf16>, %arg1: tensor<2x6x8x2xbf16>, %arg2: tensor<4x3x5x3xbf16>, %arg3: tensor<3x1x5x4xbf16>) -> (tensor<2x6x8x4xbf16> {jax.result_info = "result"}) {
    %0 = stablehlo.convolution(%arg0, %arg2) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[2, 2], [2, 1]], lhs_dilate = [2, 2], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x3x4x5xbf16>, tensor<4x3x5x3xbf16>) -> tensor<2x6x8x3xbf16>
    %1 = call @leaky_relu(%0) : (tensor<2x6x8x3xbf16>) -> tensor<2x6x8x3xbf16>
    %2 = stablehlo.concatenate %1, %arg1, dim = 3 : (tensor<2x6x8x3xbf16>, tensor<2x6x8x2xbf16>) -> tensor<2x6x8x5xbf16>
    %3 = stablehlo.convolution(%2, %arg3) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[1, 1], [0, 0]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x6x8x5xbf16>, tensor<3x1x5x4xbf16>) -> tensor<2x6x8x4xbf16>
    return %3 : tensor<2x6x8x4xbf16>
  }
  func.func private @leaky_relu(%arg0: tensor<2x6x8x3xbf16>) -> tensor<2x6x8x3xbf16> {
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<bf16>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<bf16>) -> tensor<2x6x8x3xbf16>
    %1 = stablehlo.compare GE, %arg0, %0, FLOAT : (tensor<2x6x8x3xbf16>, tensor<2x6x8x3xbf16>) -> tensor<2x6x8x3xi1>
    %cst_0 = stablehlo.constant dense<1.000980e-02> : tensor<bf16>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<bf16>) -> tensor<2x6x8x3xbf16>
    %3 = stablehlo.multiply %2, %arg0 : tensor<2x6x8x3xbf16>
    %4 = call @_where(%1, %arg0, %3) : (tensor<2x6x8x3xi1>, tensor<2x6x8x3xbf16>, tensor<2x6x8x3xbf16>) -> tensor<2x6x8x3xbf16>
    return %4 : tensor<2x6x8x3xbf16>
  }
  func.func private @_where(%arg0: tensor<2x6x8x3xi1>, %arg1: tensor<2x6x8x3xbf16>, %arg2: tensor<2x6x8x3xbf16>) -> tensor<2x6x8x3xbf16> {
    %0 = stablehlo.select %arg0, %arg1, %arg2 : tensor<2x6x8x3xi1>, tensor<2x6x8x3xbf16>
    return %0 : tensor<2x6x8x3xbf16>
  }
}
