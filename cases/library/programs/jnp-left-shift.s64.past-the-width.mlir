// input x: ordinary
// input n: whole 0 70
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<41xi64>, %arg1: tensor<41xi64>) -> (tensor<41xi64> {jax.result_info = "result[0]"}, tensor<41xi64> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.shift_left %arg0, %arg1 : tensor<41xi64>
    %1 = stablehlo.shift_right_arithmetic %arg0, %arg1 : tensor<41xi64>
    return %0, %1 : tensor<41xi64>, tensor<41xi64>
  }
}
