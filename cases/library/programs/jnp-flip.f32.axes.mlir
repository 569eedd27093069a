// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x4x5xf32>) -> (tensor<3x4x5xf32> {jax.result_info = "result[0]"}, tensor<3x4x5xf32> {jax.result_info = "result[1]"}, tensor<2x4x3xf32> {jax.result_info = "result[2]"}) {
    %0 = call @_flip(%arg0) : (tensor<3x4x5xf32>) -> tensor<3x4x5xf32>
    %1 = call @_flip_0(%arg0) : (tensor<3x4x5xf32>) -> tensor<3x4x5xf32>
    %2 = stablehlo.subtract %1, %arg0 : tensor<3x4x5xf32>
    %3 = stablehlo.slice %arg0 [0:3:2, 0:4, 1:4] : (tensor<3x4x5xf32>) -> tensor<2x4x3xf32>
    %4 = stablehlo.reverse %3, dims = [0, 2] : tensor<2x4x3xf32>
    return %0, %2, %4 : tensor<3x4x5xf32>, tensor<3x4x5xf32>, tensor<2x4x3xf32>
  }
  func.func private @_flip(%arg0: tensor<3x4x5xf32>) -> tensor<3x4x5xf32> {
    %0 = stablehlo.reverse %arg0, dims = [0, 1, 2] : tensor<3x4x5xf32>
    return %0 : tensor<3x4x5xf32>
  }
  func.func private @_flip_0(%arg0: tensor<3x4x5xf32>) -> tensor<3x4x5xf32> {
    %0 = stablehlo.reverse %arg0, dims = [1] : tensor<3x4x5xf32>
    return %0 : tensor<3x4x5xf32>
  }
}
