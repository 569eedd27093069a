// input x: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x4xi32>) -> (tensor<3x4xi32> {jax.result_info = "result"}) {
    %0 = stablehlo.iota dim = 0 : tensor<24xi32>
    %1 = stablehlo.reshape %0 : (tensor<24xi32>) -> tensor<4x6xi32>
    %2 = stablehlo.transpose %1, dims = [1, 0] : (tensor<4x6xi32>) -> tensor<6x4xi32>
    %3 = stablehlo.slice %2 [1:6:2, 0:4] : (tensor<6x4xi32>) -> tensor<3x4xi32>
    %4 = stablehlo.add %3, %arg0 : tensor<3x4xi32>
    return %4 : tensor<3x4xi32>
  }
}
