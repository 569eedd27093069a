// input x: whole -9 9
// input low: whole -2 2
// input high: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x7xi32>, %arg1: tensor<7xi32>, %arg2: tensor<4x1xi32>) -> (tensor<4x7xi32> {jax.result_info = "result"}) {
    %0 = call @clip(%arg0, %arg1, %arg2) : (tensor<4x7xi32>, tensor<7xi32>, tensor<4x1xi32>) -> tensor<4x7xi32>
    return %0 : tensor<4x7xi32>
  }
  func.func private @clip(%arg0: tensor<4x7xi32>, %arg1: tensor<7xi32>, %arg2: tensor<4x1xi32>) -> tensor<4x7xi32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<7xi32>) -> tensor<1x7xi32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<1x7xi32>) -> tensor<4x7xi32>
    %2 = stablehlo.maximum %1, %arg0 : tensor<4x7xi32>
    %3 = stablehlo.broadcast_in_dim %arg2, dims = [0, 1] : (tensor<4x1xi32>) -> tensor<4x7xi32>
    %4 = stablehlo.minimum %3, %2 : tensor<4x7xi32>
    return %4 : tensor<4x7xi32>
  }
}
