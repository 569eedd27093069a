// input x: whole -3 3
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xi32>) -> (tensor<13xi32> {jax.result_info = "result[0]"}, tensor<13xi32> {jax.result_info = "result[1]"}, tensor<13xi32> {jax.result_info = "result[2]"}, tensor<13xi32> {jax.result_info = "result[3]"}) {
    %c = stablehlo.constant dense<1> : tensor<i32>
    %0 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<13xi32>
    %1 = stablehlo.multiply %arg0, %arg0 : tensor<13xi32>
    %2 = stablehlo.multiply %arg0, %arg0 : tensor<13xi32>
    %3 = stablehlo.multiply %2, %arg0 : tensor<13xi32>
    %4 = stablehlo.multiply %arg0, %arg0 : tensor<13xi32>
    %5 = stablehlo.multiply %4, %4 : tensor<13xi32>
    %6 = stablehlo.multiply %arg0, %5 : tensor<13xi32>
    return %0, %1, %3, %6 : tensor<13xi32>, tensor<13xi32>, tensor<13xi32>, tensor<13xi32>
  }
}
