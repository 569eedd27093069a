// input x: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<6x9xf32>) -> (tensor<6xi32> {jax.result_info = "result"}) {
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %0 = stablehlo.reduce(%arg0 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<6x9xf32>, tensor<f32>) -> tensor<6xf32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [0] : (tensor<6xf32>) -> tensor<6x1xf32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [0, 1] : (tensor<6x1xf32>) -> tensor<6x9xf32>
    %3 = stablehlo.compare EQ, %arg0, %2, FLOAT : (tensor<6x9xf32>, tensor<6x9xf32>) -> tensor<6x9xi1>
    %4 = stablehlo.iota dim = 0 : tensor<9xi32>
    %c = stablehlo.constant dense<9> : tensor<i32>
    %5 = call @_where(%3, %4, %c) : (tensor<6x9xi1>, tensor<9xi32>, tensor<i32>) -> tensor<6x9xi32>
    %c_0 = stablehlo.constant dense<2147483647> : tensor<i32>
    %6 = stablehlo.reduce(%5 init: %c_0) applies stablehlo.minimum across dimensions = [1] : (tensor<6x9xi32>, tensor<i32>) -> tensor<6xi32>
    return %6 : tensor<6xi32>
  }
  func.func private @_where(%arg0: tensor<6x9xi1>, %arg1: tensor<9xi32>, %arg2: tensor<i32>) -> tensor<6x9xi32> {
    %0 = stablehlo.convert %arg2 : tensor<i32>
    %1 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<9xi32>) -> tensor<6x9xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<i32>) -> tensor<6x9xi32>
    %3 = stablehlo.select %arg0, %1, %2 : tensor<6x9xi1>, tensor<6x9xi32>
    return %3 : tensor<6x9xi32>
  }
}
