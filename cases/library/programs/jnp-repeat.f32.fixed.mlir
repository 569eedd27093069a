// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x4xf32>) -> (tensor<3x12xf32> {jax.result_info = "result[0]"}, tensor<24xf32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0, 1] : (tensor<3x4xf32>) -> tensor<3x4x3xf32>
    %1 = stablehlo.reshape %0 : (tensor<3x4x3xf32>) -> tensor<3x12xf32>
    %2 = stablehlo.reshape %arg0 : (tensor<3x4xf32>) -> tensor<12xf32>
    %3 = stablehlo.broadcast_in_dim %2, dims = [0] : (tensor<12xf32>) -> tensor<12x2xf32>
    %4 = stablehlo.reshape %3 : (tensor<12x2xf32>) -> tensor<24xf32>
    return %1, %4 : tensor<3x12xf32>, tensor<24xf32>
  }
}
