// input x: whole -9 9
// input k: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5x6xf32>, %arg1: tensor<2x3xf32>) -> (tensor<5x6xf32> {jax.result_info = "result[0]"}, tensor<6x8xf32> {jax.result_info = "result[1]"}) {
    %0 = call @_flip(%arg1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %1 = stablehlo.broadcast_in_dim %arg0, dims = [2, 3] : (tensor<5x6xf32>) -> tensor<1x1x5x6xf32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x1x2x3xf32>
    %3 = stablehlo.convolution(%1, %2) dim_numbers = [b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1], window = {stride = [1, 1], pad = [[1, 0], [1, 1]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x1x5x6xf32>, tensor<1x1x2x3xf32>) -> tensor<1x1x5x6xf32>
    %4 = stablehlo.reshape %3 : (tensor<1x1x5x6xf32>) -> tensor<5x6xf32>
    %5 = call @_flip_0(%arg0) : (tensor<5x6xf32>) -> tensor<5x6xf32>
    %6 = call @_flip(%arg1) : (tensor<2x3xf32>) -> tensor<2x3xf32>
    %7 = stablehlo.broadcast_in_dim %5, dims = [2, 3] : (tensor<5x6xf32>) -> tensor<1x1x5x6xf32>
    %8 = stablehlo.broadcast_in_dim %6, dims = [2, 3] : (tensor<2x3xf32>) -> tensor<1x1x2x3xf32>
    %9 = stablehlo.convolution(%7, %8) dim_numbers = [b, f, 0, 1]x[o, i, 0, 1]->[b, f, 0, 1], window = {stride = [1, 1], pad = [[1, 1], [2, 2]], lhs_dilate = [1, 1], rhs_dilate = [1, 1], reverse = [false, false]} {batch_group_count = 1 : i64, feature_group_count = 1 : i64, precision_config = [#stablehlo<precision DEFAULT>, #stablehlo<precision DEFAULT>]} : (tensor<1x1x5x6xf32>, tensor<1x1x2x3xf32>) -> tensor<1x1x6x8xf32>
    %10 = stablehlo.reshape %9 : (tensor<1x1x6x8xf32>) -> tensor<6x8xf32>
    %11 = call @_flip_1(%10) : (tensor<6x8xf32>) -> tensor<6x8xf32>
    return %4, %11 : tensor<5x6xf32>, tensor<6x8xf32>
  }
  func.func private @_flip(%arg0: tensor<2x3xf32>) -> tensor<2x3xf32> {
    %0 = stablehlo.reverse %arg0, dims = [0, 1] : tensor<2x3xf32>
    return %0 : tensor<2x3xf32>
  }
  func.func private @_flip_0(%arg0: tensor<5x6xf32>) -> tensor<5x6xf32> {
    %0 = stablehlo.reverse %arg0, dims = [0, 1] : tensor<5x6xf32>
    return %0 : tensor<5x6xf32>
  }
  func.func private @_flip_1(%arg0: tensor<6x8xf32>) -> tensor<6x8xf32> {
    %0 = stablehlo.reverse %arg0, dims = [0, 1] : tensor<6x8xf32>
    return %0 : tensor<6x8xf32>
  }
}
