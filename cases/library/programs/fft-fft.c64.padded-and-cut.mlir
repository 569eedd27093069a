// input x: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x7xcomplex<f32>>) -> (tensor<2x11xcomplex<f32>> {jax.result_info = "result[0]"}, tensor<2x4xcomplex<f32>> {jax.result_info = "result[1]"}) {
    %cst = stablehlo.constant dense<(1.100000e+01,0.000000e+00)> : tensor<1xcomplex<f32>>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %0 = call @_pad(%arg0, %c) : (tensor<2x7xcomplex<f32>>, tensor<i32>) -> tensor<2x11xcomplex<f32>>
    %1 = call @fft(%0) : (tensor<2x11xcomplex<f32>>) -> tensor<2x11xcomplex<f32>>
    %cst_0 = stablehlo.constant dense<(1.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %2 = stablehlo.reduce(%cst init: %cst_0) applies stablehlo.multiply across dimensions = [0] : (tensor<1xcomplex<f32>>, tensor<complex<f32>>) -> tensor<complex<f32>>
    %3 = stablehlo.sqrt %2 : tensor<complex<f32>>
    %cst_1 = stablehlo.constant dense<(1.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %4 = stablehlo.divide %cst_1, %3 : tensor<complex<f32>>
    %5 = stablehlo.broadcast_in_dim %4, dims = [] : (tensor<complex<f32>>) -> tensor<2x11xcomplex<f32>>
    %6 = stablehlo.multiply %1, %5 : tensor<2x11xcomplex<f32>>
    %7 = stablehlo.slice %arg0 [0:2, 0:4] : (tensor<2x7xcomplex<f32>>) -> tensor<2x4xcomplex<f32>>
    %c_2 = stablehlo.constant dense<0> : tensor<i32>
    %8 = call @_pad_0(%7, %c_2) : (tensor<2x4xcomplex<f32>>, tensor<i32>) -> tensor<2x4xcomplex<f32>>
    %9 = call @fft_1(%8) : (tensor<2x4xcomplex<f32>>) -> tensor<2x4xcomplex<f32>>
    return %6, %9 : tensor<2x11xcomplex<f32>>, tensor<2x4xcomplex<f32>>
  }
  func.func private @_pad(%arg0: tensor<2x7xcomplex<f32>>, %arg1: tensor<i32>) -> tensor<2x11xcomplex<f32>> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<complex<f32>>
    %1 = stablehlo.pad %arg0, %0, low = [0, 0], high = [0, 4], interior = [0, 0] : (tensor<2x7xcomplex<f32>>, tensor<complex<f32>>) -> tensor<2x11xcomplex<f32>>
    return %1 : tensor<2x11xcomplex<f32>>
  }
  func.func private @fft(%arg0: tensor<2x11xcomplex<f32>>) -> tensor<2x11xcomplex<f32>> {
    %0 = stablehlo.fft %arg0, type = FFT, length = [11] : (tensor<2x11xcomplex<f32>>) -> tensor<2x11xcomplex<f32>>
    return %0 : tensor<2x11xcomplex<f32>>
  }
  func.func private @_pad_0(%arg0: tensor<2x4xcomplex<f32>>, %arg1: tensor<i32>) -> tensor<2x4xcomplex<f32>> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<complex<f32>>
    %1 = stablehlo.pad %arg0, %0, low = [0, 0], high = [0, 0], interior = [0, 0] : (tensor<2x4xcomplex<f32>>, tensor<complex<f32>>) -> tensor<2x4xcomplex<f32>>
    return %1 : tensor<2x4xcomplex<f32>>
  }
  func.func private @fft_1(%arg0: tensor<2x4xcomplex<f32>>) -> tensor<2x4xcomplex<f32>> {
    %0 = stablehlo.fft %arg0, type = FFT, length = [4] : (tensor<2x4xcomplex<f32>>) -> tensor<2x4xcomplex<f32>>
    return %0 : tensor<2x4xcomplex<f32>>
  }
}
