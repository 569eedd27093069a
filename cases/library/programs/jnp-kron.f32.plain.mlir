// input a: whole -9 9
// input b: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x3xf32>, %arg1: tensor<4x2xf32>) -> (tensor<8x6xf32> {jax.result_info = "result"}) {
    %0 = call @kron(%arg0, %arg1) : (tensor<2x3xf32>, tensor<4x2xf32>) -> tensor<8x6xf32>
    return %0 : tensor<8x6xf32>
  }
  func.func private @kron(%arg0: tensor<2x3xf32>, %arg1: tensor<4x2xf32>) -> tensor<8x6xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 2] : (tensor<2x3xf32>) -> tensor<2x1x3x1xf32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [1, 3] : (tensor<4x2xf32>) -> tensor<1x4x1x2xf32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1, 2, 3] : (tensor<2x1x3x1xf32>) -> tensor<2x4x3x2xf32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2, 3] : (tensor<1x4x1x2xf32>) -> tensor<2x4x3x2xf32>
    %4 = stablehlo.multiply %2, %3 : tensor<2x4x3x2xf32>
    %5 = stablehlo.reshape %4 : (tensor<2x4x3x2xf32>) -> tensor<8x6xf32>
    return %5 : tensor<8x6xf32>
  }
}
