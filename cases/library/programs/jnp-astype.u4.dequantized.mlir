// input weights: ordinary
// input scales: normal 0 1
// input x: whole 0 4
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5x7xui4>, %arg1: tensor<5xf32>, %arg2: tensor<3x7xf32>) -> (tensor<7x5xui4> {jax.result_info = "result[0]"}, tensor<7x5xf32> {jax.result_info = "result[1]"}, tensor<3x5xf32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.convert %arg0 : (tensor<5x7xui4>) -> tensor<5x7xf32>
    %1 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<5x7xui4>) -> tensor<7x5xui4>
    %2 = stablehlo.transpose %0, dims = [1, 0] : (tensor<5x7xf32>) -> tensor<7x5xf32>
    %3 = stablehlo.broadcast_in_dim %arg1, dims = [1] : (tensor<5xf32>) -> tensor<1x5xf32>
    %4 = stablehlo.broadcast_in_dim %3, dims = [0, 1] : (tensor<1x5xf32>) -> tensor<7x5xf32>
    %5 = stablehlo.multiply %2, %4 : tensor<7x5xf32>
    %6 = stablehlo.transpose %0, dims = [1, 0] : (tensor<5x7xf32>) -> tensor<7x5xf32>
    %7 = stablehlo.dot_general %arg2, %6, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<3x7xf32>, tensor<7x5xf32>) -> tensor<3x5xf32>
    return %1, %5, %7 : tensor<7x5xui4>, tensor<7x5xf32>, tensor<3x5xf32>
  }
}
