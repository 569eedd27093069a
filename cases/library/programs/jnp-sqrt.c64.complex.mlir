// input z: normal 0 3
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xcomplex<f32>>) -> (tensor<13xcomplex<f32>> {jax.result_info = "result[0]"}, tensor<13xcomplex<f32>> {jax.result_info = "result[1]"}, tensor<13xcomplex<f32>> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.sqrt %arg0 : tensor<13xcomplex<f32>>
    %1 = stablehlo.log %arg0 : tensor<13xcomplex<f32>>
    %2 = chlo.square %arg0 : tensor<13xcomplex<f32>> -> tensor<13xcomplex<f32>>
    return %0, %1, %2 : tensor<13xcomplex<f32>>, tensor<13xcomplex<f32>>, tensor<13xcomplex<f32>>
  }
}
