// input x: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<9xi32>) -> (tensor<9xi32> {jax.result_info = "result[0]"}, tensor<9xi32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.iota dim = 0 : tensor<9xi32>
    %1 = stablehlo.add %arg0, %0 : tensor<9xi32>
    %2 = stablehlo.iota dim = 0 : tensor<9xi32>
    %c = stablehlo.constant dense<-3> : tensor<i32>
    %3 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<9xi32>
    %4 = stablehlo.multiply %3, %2 : tensor<9xi32>
    %c_0 = stablehlo.constant dense<20> : tensor<i32>
    %5 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<i32>) -> tensor<9xi32>
    %6 = stablehlo.add %5, %4 : tensor<9xi32>
    %7 = stablehlo.multiply %arg0, %6 : tensor<9xi32>
    return %1, %7 : tensor<9xi32>, tensor<9xi32>
  }
}
