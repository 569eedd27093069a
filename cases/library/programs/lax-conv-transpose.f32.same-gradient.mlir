// input cotangent: normal 0 1
// input x: whole -2 2
// input k: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<1x6x12x3xf32>, %arg1: tensor<1x3x4x2xf32>, %arg2: tensor<3x2x2x3xf32>) -> (tensor<1x3x4x2xf32> {jax.result_info = "result[0]"}, tensor<3x2x2x3xf32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.convolution(%arg1, %arg2) dim_numbers = [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], window = {stride = [1, 1], pad = [[2, 1], [1, 2]], lhs_dilate = [2, 3], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x3x4x2xf32>, tensor<3x2x2x3xf32>) -> tensor<1x6x12x3xf32>
    %1 = stablehlo.convolution(%arg1, %arg0) dim_numbers = [f, 0, 1, b]x[i, 0, 1, o]->[0, 1, b, f], window = {stride = [1, 1], pad = [[2, 1], [1, 2]], lhs_dilate = [2, 3], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x3x4x2xf32>, tensor<1x6x12x3xf32>) -> tensor<3x2x2x3xf32>
    %2 = stablehlo.reverse %arg2, dims = [0, 1] : tensor<3x2x2x3xf32>
    %3 = stablehlo.convolution(%arg0, %2) dim_numbers = [b, 0, 1, f]x[0, 1, o, i]->[b, 0, 1, f], window = {stride = [2, 3], pad = [[0, 1], [0, -1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x6x12x3xf32>, tensor<3x2x2x3xf32>) -> tensor<1x3x4x2xf32>
    return %3, %1 : tensor<1x3x4x2xf32>, tensor<3x2x2x3xf32>
  }
}
