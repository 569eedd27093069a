// input cotangent: normal 0 1
// input x: whole -2 2
// input k: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x6x9xf32>, %arg1: tensor<2x3x9xf32>, %arg2: tensor<6x1x3xf32>) -> (tensor<2x3x9xf32> {jax.result_info = "result[0]"}, tensor<6x1x3xf32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.convolution(%arg1, %arg2) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {stride = [1], pad = [[4, 0]], lhs_dilate = [1], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1 : i64, feature_group_count = 3 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x3x9xf32>, tensor<6x1x3xf32>) -> tensor<2x6x9xf32>
    %1 = stablehlo.convolution(%arg1, %arg0) dim_numbers = [f, b, 0]x[i, o, 0]->[f, b, 0], window = {stride = [2], pad = [[4, 0]], lhs_dilate = [1], rhs_dilate = [1], reverse = [false]} {batch_group_count = 3 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x3x9xf32>, tensor<2x6x9xf32>) -> tensor<6x1x3xf32>
    %2 = stablehlo.reshape %arg2 : (tensor<6x1x3xf32>) -> tensor<3x2x1x3xf32>
    %3 = stablehlo.transpose %2, dims = [1, 0, 2, 3] : (tensor<3x2x1x3xf32>) -> tensor<2x3x1x3xf32>
    %4 = stablehlo.reshape %3 : (tensor<2x3x1x3xf32>) -> tensor<2x3x3xf32>
    %5 = stablehlo.reverse %4, dims = [2] : tensor<2x3x3xf32>
    %6 = stablehlo.convolution(%arg0, %5) dim_numbers = [b, f, 0]x[i, o, 0]->[b, f, 0], window = {stride = [1], pad = [[0, 4]], lhs_dilate = [1], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1 : i64, feature_group_count = 3 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x6x9xf32>, tensor<2x3x3xf32>) -> tensor<2x3x9xf32>
    return %6, %1 : tensor<2x3x9xf32>, tensor<6x1x3xf32>
  }
}
