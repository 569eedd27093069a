// input x: whole -2 2
// input k: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x1x2x7xf32>, %arg1: tensor<3x4x2x3xf32>) -> (tensor<3x1x4x4xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.transpose %arg0, dims = [1, 0, 2, 3] : (tensor<3x1x2x7xf32>) -> tensor<1x3x2x7xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x3x2x7xf32>) -> tensor<1x6x7xf32>
    %2 = stablehlo.reshape %arg1 : (tensor<3x4x2x3xf32>) -> tensor<12x2x3xf32>
    %3 = stablehlo.convolution(%1, %2) dim_numbers = [b, f, 0]x[o, i, 0]->[b, f, 0], window = {stride = [2], pad = [[1, 1]], lhs_dilate = [1], rhs_dilate = [1], reverse = [false]} {batch_group_count = 1 : i64, feature_group_count = 3 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x6x7xf32>, tensor<12x2x3xf32>) -> tensor<1x12x4xf32>
    %4 = stablehlo.reshape %3 : (tensor<1x12x4xf32>) -> tensor<1x3x4x4xf32>
    %5 = stablehlo.transpose %4, dims = [1, 0, 2, 3] : (tensor<1x3x4x4xf32>) -> tensor<3x1x4x4xf32>
    return %5 : tensor<3x1x4x4xf32>
  }
}
