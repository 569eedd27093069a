// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x8xf32>) -> (tensor<3x8xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.slice %arg0 [0:3, 0:3] : (tensor<3x8xf32>) -> tensor<3x3xf32>
    %1 = stablehlo.slice %arg0 [0:3, 3:6] : (tensor<3x8xf32>) -> tensor<3x3xf32>
    %2 = stablehlo.slice %arg0 [0:3, 6:8] : (tensor<3x8xf32>) -> tensor<3x2xf32>
    %3 = stablehlo.concatenate %2, %1, %0, dim = 1 : (tensor<3x2xf32>, tensor<3x3xf32>, tensor<3x3xf32>) -> tensor<3x8xf32>
    return %3 : tensor<3x8xf32>
  }
}
