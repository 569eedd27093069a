// input r: uniform 0.25 4
// input t: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xf32>, %arg1: tensor<13xf32>) -> (tensor<13xcomplex<f32>> {jax.result_info = "result"}) {
    %0 = stablehlo.convert %arg1 : (tensor<13xf32>) -> tensor<13xcomplex<f32>>
    %cst = stablehlo.constant dense<(0.000000e+00,1.000000e+00)> : tensor<complex<f32>>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<complex<f32>>) -> tensor<13xcomplex<f32>>
    %2 = stablehlo.multiply %1, %0 : tensor<13xcomplex<f32>>
    %3 = stablehlo.exponential %2 : tensor<13xcomplex<f32>>
    %4 = stablehlo.convert %arg0 : (tensor<13xf32>) -> tensor<13xcomplex<f32>>
    %5 = stablehlo.multiply %4, %3 : tensor<13xcomplex<f32>>
    return %5 : tensor<13xcomplex<f32>>
  }
}
