// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x4xf32>) -> (tensor<2x3x12xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [1, 2] : (tensor<3x4xf32>) -> tensor<1x3x4xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x3x4xf32>) -> tensor<1x1x1x3x1x4xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1, 2, 3, 4, 5] : (tensor<1x1x1x3x1x4xf32>) -> tensor<2x1x1x3x3x4xf32>
    %3 = stablehlo.reshape %2 : (tensor<2x1x1x3x3x4xf32>) -> tensor<2x3x12xf32>
    return %3 : tensor<2x3x12xf32>
  }
}
