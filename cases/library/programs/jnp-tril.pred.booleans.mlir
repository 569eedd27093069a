// input x: whole 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5x6xi1>) -> (tensor<5x6xi1> {jax.result_info = "result[0]"}, tensor<5x6xi1> {jax.result_info = "result[1]"}) {
    %0 = call @tril(%arg0) : (tensor<5x6xi1>) -> tensor<5x6xi1>
    %1 = stablehlo.iota dim = 0 : tensor<5x6xi32>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %2 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<5x6xi32>
    %3 = stablehlo.add %1, %2 : tensor<5x6xi32>
    %4 = stablehlo.iota dim = 1 : tensor<5x6xi32>
    %5 = stablehlo.compare GE, %3, %4, SIGNED : (tensor<5x6xi32>, tensor<5x6xi32>) -> tensor<5x6xi1>
    %6 = stablehlo.and %5, %arg0 : tensor<5x6xi1>
    return %0, %6 : tensor<5x6xi1>, tensor<5x6xi1>
  }
  func.func private @tril(%arg0: tensor<5x6xi1>) -> tensor<5x6xi1> {
    %0 = stablehlo.iota dim = 0 : tensor<5x6xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<5x6xi32>
    %2 = stablehlo.add %0, %1 : tensor<5x6xi32>
    %3 = stablehlo.iota dim = 1 : tensor<5x6xi32>
    %4 = stablehlo.compare GE, %2, %3, SIGNED : (tensor<5x6xi32>, tensor<5x6xi32>) -> tensor<5x6xi1>
    %c_0 = stablehlo.constant dense<false> : tensor<i1>
    %5 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i1>) -> tensor<5x6xi1>
    %6 = stablehlo.select %4, %arg0, %5 : tensor<5x6xi1>, tensor<5x6xi1>
    return %6 : tensor<5x6xi1>
  }
}
