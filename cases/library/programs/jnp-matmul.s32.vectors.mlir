// input a: whole -9 9
// input v: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<5x5xi32>, %arg1: tensor<5xi32>) -> (tensor<5xi32> {jax.result_info = "result[0]"}, tensor<5xi32> {jax.result_info = "result[1]"}, tensor<i32> {jax.result_info = "result[2]"}, tensor<5x5xi32> {jax.result_info = "result[3]"}) {
    %0 = stablehlo.dot_general %arg0, %arg1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<5x5xi32>, tensor<5xi32>) -> tensor<5xi32>
    %1 = stablehlo.dot_general %arg1, %arg0, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<5xi32>, tensor<5x5xi32>) -> tensor<5xi32>
    %2 = stablehlo.dot_general %arg1, %arg1, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<5xi32>, tensor<5xi32>) -> tensor<i32>
    %3 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<5x5xi32>) -> tensor<5x5xi32>
    %4 = stablehlo.dot_general %3, %arg0, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<5x5xi32>, tensor<5x5xi32>) -> tensor<5x5xi32>
    return %0, %1, %2, %4 : tensor<5xi32>, tensor<5xi32>, tensor<i32>, tensor<5x5xi32>
  }
}
