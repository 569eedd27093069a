// input x: distinct
// input known: whole -6 6
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xi32>, %arg1: tensor<5xi32>) -> (tensor<13xi1> {jax.result_info = "result"}) {
    %0 = call @_in1d(%arg0, %arg1) : (tensor<13xi32>, tensor<5xi32>) -> tensor<13xi1>
    return %0 : tensor<13xi1>
  }
  func.func private @_in1d(%arg0: tensor<13xi32>, %arg1: tensor<5xi32>) -> tensor<13xi1> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0] : (tensor<13xi32>) -> tensor<13x1xi32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<5xi32>) -> tensor<1x5xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<13x1xi32>) -> tensor<13x5xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1] : (tensor<1x5xi32>) -> tensor<13x5xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<13x5xi32>, tensor<13x5xi32>) -> tensor<13x5xi1>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %5 = stablehlo.reduce(%4 init: %c) applies stablehlo.or across dimensions = [1] : (tensor<13x5xi1>, tensor<i1>) -> tensor<13xi1>
    return %5 : tensor<13xi1>
  }
}
