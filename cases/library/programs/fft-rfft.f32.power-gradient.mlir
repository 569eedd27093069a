// input cotangent: normal 0 1
// input x: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x5xf32>, %arg1: tensor<2x9xf32>) -> (tensor<2x9xf32> {jax.result_info = "result[0]"}) {
    %0 = call @fft(%arg1) : (tensor<2x9xf32>) -> tensor<2x5xcomplex<f32>>
    %1 = stablehlo.abs %0 : (tensor<2x5xcomplex<f32>>) -> tensor<2x5xf32>
    %2 = stablehlo.real %0 : (tensor<2x5xcomplex<f32>>) -> tensor<2x5xf32>
    %3 = stablehlo.imag %0 : (tensor<2x5xcomplex<f32>>) -> tensor<2x5xf32>
    %4 = stablehlo.negate %3 : tensor<2x5xf32>
    %5 = stablehlo.complex %2, %4 : tensor<2x5xcomplex<f32>>
    %6 = stablehlo.convert %1 : (tensor<2x5xf32>) -> tensor<2x5xcomplex<f32>>
    %cst = stablehlo.constant dense<(0.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %7 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<complex<f32>>) -> tensor<2x5xcomplex<f32>>
    %8 = stablehlo.compare EQ, %6, %7, FLOAT : (tensor<2x5xcomplex<f32>>, tensor<2x5xcomplex<f32>>) -> tensor<2x5xi1>
    %cst_0 = stablehlo.constant dense<(1.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %9 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<complex<f32>>) -> tensor<2x5xcomplex<f32>>
    %10 = stablehlo.select %8, %9, %6 : tensor<2x5xi1>, tensor<2x5xcomplex<f32>>
    %11 = stablehlo.divide %5, %10 : tensor<2x5xcomplex<f32>>
    %12 = stablehlo.multiply %1, %1 : tensor<2x5xf32>
    %cst_1 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %13 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x5xf32>
    %14 = stablehlo.multiply %13, %1 : tensor<2x5xf32>
    %15 = stablehlo.multiply %arg0, %14 : tensor<2x5xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x5xf32>
    %17 = stablehlo.complex %15, %16 : tensor<2x5xcomplex<f32>>
    %18 = stablehlo.multiply %17, %11 : tensor<2x5xcomplex<f32>>
    %19 = call @fft_0(%18) : (tensor<2x5xcomplex<f32>>) -> tensor<2x9xf32>
    return %19 : tensor<2x9xf32>
  }
  func.func private @fft(%arg0: tensor<2x9xf32>) -> tensor<2x5xcomplex<f32>> {
    %0 = stablehlo.fft %arg0, type = RFFT, length = [9] : (tensor<2x9xf32>) -> tensor<2x5xcomplex<f32>>
    return %0 : tensor<2x5xcomplex<f32>>
  }
  func.func private @fft_0(%arg0: tensor<2x5xcomplex<f32>>) -> tensor<2x9xf32> {
    %0 = call @_rfft_transpose(%arg0) : (tensor<2x5xcomplex<f32>>) -> tensor<2x9xf32>
    return %0 : tensor<2x9xf32>
  }
  func.func private @_rfft_transpose(%arg0: tensor<2x5xcomplex<f32>>) -> tensor<2x9xf32> {
    %cst = stablehlo.constant dense<(2.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %0 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<complex<f32>>) -> tensor<5xcomplex<f32>>
    %cst_0 = stablehlo.constant dense<(1.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %1 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %2 = stablehlo.dynamic_update_slice %0, %1, %c : (tensor<5xcomplex<f32>>, tensor<1xcomplex<f32>>, tensor<i32>) -> tensor<5xcomplex<f32>>
    %3 = stablehlo.broadcast_in_dim %2, dims = [1] : (tensor<5xcomplex<f32>>) -> tensor<1x5xcomplex<f32>>
    %4 = stablehlo.real %arg0 : (tensor<2x5xcomplex<f32>>) -> tensor<2x5xf32>
    %5 = stablehlo.imag %arg0 : (tensor<2x5xcomplex<f32>>) -> tensor<2x5xf32>
    %6 = stablehlo.negate %5 : tensor<2x5xf32>
    %7 = stablehlo.complex %4, %6 : tensor<2x5xcomplex<f32>>
    %8 = stablehlo.broadcast_in_dim %3, dims = [0, 1] : (tensor<1x5xcomplex<f32>>) -> tensor<2x5xcomplex<f32>>
    %9 = stablehlo.divide %7, %8 : tensor<2x5xcomplex<f32>>
    %10 = call @fft_1(%9) : (tensor<2x5xcomplex<f32>>) -> tensor<2x9xf32>
    %cst_1 = stablehlo.constant dense<9.000000e+00> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x9xf32>
    %12 = stablehlo.multiply %11, %10 : tensor<2x9xf32>
    return %12 : tensor<2x9xf32>
  }
  func.func private @fft_1(%arg0: tensor<2x5xcomplex<f32>>) -> tensor<2x9xf32> {
    %0 = stablehlo.fft %arg0, type = IRFFT, length = [9] : (tensor<2x5xcomplex<f32>>) -> tensor<2x9xf32>
    return %0 : tensor<2x9xf32>
  }
}
