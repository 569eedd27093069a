// input x: whole -2 2
// input k: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x5x3xf32>, %arg1: tensor<3x4x3xf32>) -> (tensor<2x17x4xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.reverse %arg1, dims = [0] : tensor<3x4x3xf32>
    %1 = stablehlo.transpose %0, dims = [0, 2, 1] : (tensor<3x4x3xf32>) -> tensor<3x3x4xf32>
    %2 = stablehlo.convolution(%arg0, %1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [1], pad = [[4, 4]], lhs_dilate = [3], rhs_dilate = [2], reverse = [false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<2x5x3xf32>, tensor<3x3x4xf32>) -> tensor<2x17x4xf32>
    return %2 : tensor<2x17x4xf32>
  }
}
