// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x3x4x5xf32>) -> (tensor<6x20xf32> {jax.result_info = "result[0]"}, tensor<120xf32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.transpose %arg0, dims = [1, 2, 3, 0] : (tensor<2x3x4x5xf32>) -> tensor<3x4x5x2xf32>
    %1 = stablehlo.reshape %0 : (tensor<3x4x5x2xf32>) -> tensor<6x20xf32>
    %2 = stablehlo.transpose %arg0, dims = [3, 2, 1, 0] : (tensor<2x3x4x5xf32>) -> tensor<5x4x3x2xf32>
    %3 = stablehlo.reshape %2 : (tensor<5x4x3x2xf32>) -> tensor<120xf32>
    return %1, %3 : tensor<6x20xf32>, tensor<120xf32>
  }
}
