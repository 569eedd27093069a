// input x: distinct
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x7xi32>) -> (tensor<3x5xi32> {jax.result_info = "result[0]"}, tensor<3x7xi32> {jax.result_info = "result[1]"}) {
    %0 = call @diff(%arg0) : (tensor<3x7xi32>) -> tensor<3x5xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = call @diff_0(%arg0, %c) : (tensor<3x7xi32>, tensor<i32>) -> tensor<3x7xi32>
    return %0, %1 : tensor<3x5xi32>, tensor<3x7xi32>
  }
  func.func private @diff(%arg0: tensor<3x7xi32>) -> tensor<3x5xi32> {
    %0 = stablehlo.slice %arg0 [0:3, 1:7] : (tensor<3x7xi32>) -> tensor<3x6xi32>
    %1 = stablehlo.slice %arg0 [0:3, 0:6] : (tensor<3x7xi32>) -> tensor<3x6xi32>
    %2 = stablehlo.subtract %0, %1 : tensor<3x6xi32>
    %3 = stablehlo.slice %2 [0:3, 1:6] : (tensor<3x6xi32>) -> tensor<3x5xi32>
    %4 = stablehlo.slice %2 [0:3, 0:5] : (tensor<3x6xi32>) -> tensor<3x5xi32>
    %5 = stablehlo.subtract %3, %4 : tensor<3x5xi32>
    return %5 : tensor<3x5xi32>
  }
  func.func private @diff_0(%arg0: tensor<3x7xi32>, %arg1: tensor<i32>) -> tensor<3x7xi32> {
    %0 = stablehlo.broadcast_in_dim %arg1, dims = [] : (tensor<i32>) -> tensor<1x7xi32>
    %1 = stablehlo.convert %0 : tensor<1x7xi32>
    %2 = stablehlo.concatenate %1, %arg0, dim = 0 : (tensor<1x7xi32>, tensor<3x7xi32>) -> tensor<4x7xi32>
    %3 = stablehlo.slice %2 [1:4, 0:7] : (tensor<4x7xi32>) -> tensor<3x7xi32>
    %4 = stablehlo.slice %2 [0:3, 0:7] : (tensor<4x7xi32>) -> tensor<3x7xi32>
    %5 = stablehlo.subtract %3, %4 : tensor<3x7xi32>
    return %5 : tensor<3x7xi32>
  }
}
