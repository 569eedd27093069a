// input x: ordinary
// input n: whole 0 70
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<41xui8>, %arg1: tensor<41xui8>) -> (tensor<41xui8> {jax.result_info = "result[0]"}, tensor<41xui8> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.shift_left %arg0, %arg1 : tensor<41xui8>
    %1 = stablehlo.shift_right_logical %arg0, %arg1 : tensor<41xui8>
    return %0, %1 : tensor<41xui8>, tensor<41xui8>
  }
}
