// input cotangent: normal 0 1
// input x: uniform 3 30
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xf32>, %arg1: tensor<13xf32>) -> (tensor<13xf32> {jax.result_info = "result[0]"}) {
    %0 = chlo.lgamma %arg1 : tensor<13xf32> -> tensor<13xf32>
    %1 = chlo.digamma %arg1 : tensor<13xf32> -> tensor<13xf32>
    %2 = stablehlo.multiply %arg0, %1 : tensor<13xf32>
    return %2 : tensor<13xf32>
  }
}
