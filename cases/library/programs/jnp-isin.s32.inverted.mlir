// input x: whole -9 9
// input known: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x7xi32>, %arg1: tensor<2x3xi32>) -> (tensor<3x7xi1> {jax.result_info = "result"}) {
    %0 = call @_in1d(%arg0, %arg1) : (tensor<3x7xi32>, tensor<2x3xi32>) -> tensor<21xi1>
    %1 = stablehlo.reshape %0 : (tensor<21xi1>) -> tensor<3x7xi1>
    return %1 : tensor<3x7xi1>
  }
  func.func private @_in1d(%arg0: tensor<3x7xi32>, %arg1: tensor<2x3xi32>) -> tensor<21xi1> {
    %0 = stablehlo.reshape %arg0 : (tensor<3x7xi32>) -> tensor<21xi32>
    %1 = stablehlo.reshape %arg1 : (tensor<2x3xi32>) -> tensor<6xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0] : (tensor<21xi32>) -> tensor<21x1xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [1] : (tensor<6xi32>) -> tensor<1x6xi32>
    %4 = stablehlo.broadcast_in_dim %2, dims = [0, 1] : (tensor<21x1xi32>) -> tensor<21x6xi32>
    %5 = stablehlo.broadcast_in_dim %3, dims = [0, 1] : (tensor<1x6xi32>) -> tensor<21x6xi32>
    %6 = stablehlo.compare NE, %4, %5, SIGNED : (tensor<21x6xi32>, tensor<21x6xi32>) -> tensor<21x6xi1>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %7 = stablehlo.reduce(%6 init: %c) applies stablehlo.and across dimensions = [1] : (tensor<21x6xi1>, tensor<i1>) -> tensor<21xi1>
    return %7 : tensor<21xi1>
  }
}
