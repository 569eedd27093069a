// input z: normal 0 1
// input w: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xcomplex<f32>>, %arg1: tensor<13xcomplex<f32>>) -> (tensor<13xf32> {jax.result_info = "result[0]"}, tensor<13xcomplex<f32>> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.real %arg1 : (tensor<13xcomplex<f32>>) -> tensor<13xf32>
    %1 = stablehlo.imag %arg1 : (tensor<13xcomplex<f32>>) -> tensor<13xf32>
    %2 = stablehlo.negate %1 : tensor<13xf32>
    %3 = stablehlo.complex %0, %2 : tensor<13xcomplex<f32>>
    %4 = stablehlo.multiply %arg0, %3 : tensor<13xcomplex<f32>>
    %5 = stablehlo.real %4 : (tensor<13xcomplex<f32>>) -> tensor<13xf32>
    %6 = stablehlo.divide %arg0, %arg1 : tensor<13xcomplex<f32>>
    return %5, %6 : tensor<13xf32>, tensor<13xcomplex<f32>>
  }
}
