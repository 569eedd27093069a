// input p: uniform 0.05 0.95
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xf32>) -> (tensor<13xf32> {jax.result_info = "result[0]"}, tensor<13xf32> {jax.result_info = "result[1]"}) {
    %0 = chlo.erf_inv %arg0 : tensor<13xf32> -> tensor<13xf32>
    %cst = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %2 = stablehlo.subtract %1, %arg0 : tensor<13xf32>
    %3 = stablehlo.divide %arg0, %2 : tensor<13xf32>
    %4 = stablehlo.log %3 : tensor<13xf32>
    return %0, %4 : tensor<13xf32>, tensor<13xf32>
  }
}
