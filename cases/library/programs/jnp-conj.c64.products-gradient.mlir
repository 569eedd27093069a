// input cotangent: normal 0 1
// input z: normal 0 1
// input w: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xf32>, %arg1: tensor<13xcomplex<f32>>, %arg2: tensor<13xcomplex<f32>>) -> (tensor<13xcomplex<f32>> {jax.result_info = "result[0]"}, tensor<13xcomplex<f32>> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.real %arg2 : (tensor<13xcomplex<f32>>) -> tensor<13xf32>
    %1 = stablehlo.imag %arg2 : (tensor<13xcomplex<f32>>) -> tensor<13xf32>
    %2 = stablehlo.negate %1 : tensor<13xf32>
    %3 = stablehlo.complex %0, %2 : tensor<13xcomplex<f32>>
    %4 = stablehlo.multiply %arg1, %3 : tensor<13xcomplex<f32>>
    %5 = stablehlo.real %4 : (tensor<13xcomplex<f32>>) -> tensor<13xf32>
    %6 = stablehlo.divide %arg1, %arg2 : tensor<13xcomplex<f32>>
    %7 = stablehlo.multiply %arg2, %arg2 : tensor<13xcomplex<f32>>
    %cst = stablehlo.constant dense<(1.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %8 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<complex<f32>>) -> tensor<13xcomplex<f32>>
    %9 = stablehlo.divide %8, %7 : tensor<13xcomplex<f32>>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %11 = stablehlo.complex %arg0, %10 : tensor<13xcomplex<f32>>
    %12 = stablehlo.multiply %arg1, %11 : tensor<13xcomplex<f32>>
    %13 = stablehlo.multiply %11, %3 : tensor<13xcomplex<f32>>
    %14 = stablehlo.real %12 : (tensor<13xcomplex<f32>>) -> tensor<13xf32>
    %15 = stablehlo.imag %12 : (tensor<13xcomplex<f32>>) -> tensor<13xf32>
    %16 = stablehlo.negate %15 : tensor<13xf32>
    %17 = stablehlo.complex %14, %16 : tensor<13xcomplex<f32>>
    return %13, %17 : tensor<13xcomplex<f32>>, tensor<13xcomplex<f32>>
  }
}
