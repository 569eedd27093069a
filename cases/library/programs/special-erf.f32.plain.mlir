// input x: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xf32>) -> (tensor<13xf32> {jax.result_info = "result[0]"}, tensor<13xf32> {jax.result_info = "result[1]"}) {
    %0 = chlo.erf %arg0 : tensor<13xf32> -> tensor<13xf32>
    %1 = chlo.erfc %arg0 : tensor<13xf32> -> tensor<13xf32>
    return %0, %1 : tensor<13xf32>, tensor<13xf32>
  }
}
