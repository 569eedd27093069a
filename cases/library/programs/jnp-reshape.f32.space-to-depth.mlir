// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x6x3xf32>) -> (tensor<2x3x12xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.reshape %arg0 : (tensor<4x6x3xf32>) -> tensor<2x2x3x2x3xf32>
    %1 = stablehlo.transpose %0, dims = [0, 2, 1, 3, 4] : (tensor<2x2x3x2x3xf32>) -> tensor<2x3x2x2x3xf32>
    %2 = stablehlo.reshape %1 : (tensor<2x3x2x2x3xf32>) -> tensor<2x3x12xf32>
    return %2 : tensor<2x3x12xf32>
  }
}
