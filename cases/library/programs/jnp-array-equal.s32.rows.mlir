// input x: whole -2 2
// input y: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<9x2xi32>, %arg1: tensor<9x2xi32>) -> (tensor<i1> {jax.result_info = "result[0]"}, tensor<9xi1> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.compare EQ, %arg0, %arg1, SIGNED : (tensor<9x2xi32>, tensor<9x2xi32>) -> tensor<9x2xi1>
    %c = stablehlo.constant dense<true> : tensor<i1>
    %1 = stablehlo.reduce(%0 init: %c) applies stablehlo.and across dimensions = [0, 1] : (tensor<9x2xi1>, tensor<i1>) -> tensor<i1>
    %2 = stablehlo.broadcast_in_dim %arg0, dims = [0, 2] : (tensor<9x2xi32>) -> tensor<9x1x2xi32>
    %3 = stablehlo.broadcast_in_dim %arg1, dims = [1, 2] : (tensor<9x2xi32>) -> tensor<1x9x2xi32>
    %4 = stablehlo.broadcast_in_dim %2, dims = [0, 1, 2] : (tensor<9x1x2xi32>) -> tensor<9x9x2xi32>
    %5 = stablehlo.broadcast_in_dim %3, dims = [0, 1, 2] : (tensor<1x9x2xi32>) -> tensor<9x9x2xi32>
    %6 = stablehlo.compare EQ, %4, %5, SIGNED : (tensor<9x9x2xi32>, tensor<9x9x2xi32>) -> tensor<9x9x2xi1>
    %c_0 = stablehlo.constant dense<true> : tensor<i1>
    %7 = stablehlo.reduce(%6 init: %c_0) applies stablehlo.and across dimensions = [2] : (tensor<9x9x2xi1>, tensor<i1>) -> tensor<9x9xi1>
    %c_1 = stablehlo.constant dense<false> : tensor<i1>
    %8 = stablehlo.reduce(%7 init: %c_1) applies stablehlo.or across dimensions = [1] : (tensor<9x9xi1>, tensor<i1>) -> tensor<9xi1>
    return %1, %8 : tensor<i1>, tensor<9xi1>
  }
}
