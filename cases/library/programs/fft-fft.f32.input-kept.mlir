// input x: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x10xf32>) -> (tensor<3x10xcomplex<f32>> {jax.result_info = "result[0]"}, tensor<3x10xcomplex<f32>> {jax.result_info = "result[1]"}) {
    %0 = call @fft(%arg0) : (tensor<3x10xf32>) -> tensor<3x10xcomplex<f32>>
    %1 = stablehlo.convert %arg0 : (tensor<3x10xf32>) -> tensor<3x10xcomplex<f32>>
    %2 = stablehlo.add %0, %1 : tensor<3x10xcomplex<f32>>
    %3 = stablehlo.transpose %arg0, dims = [1, 0] : (tensor<3x10xf32>) -> tensor<10x3xf32>
    %4 = call @fft_0(%3) : (tensor<10x3xf32>) -> tensor<10x3xcomplex<f32>>
    %5 = stablehlo.transpose %4, dims = [1, 0] : (tensor<10x3xcomplex<f32>>) -> tensor<3x10xcomplex<f32>>
    return %2, %5 : tensor<3x10xcomplex<f32>>, tensor<3x10xcomplex<f32>>
  }
  func.func private @fft(%arg0: tensor<3x10xf32>) -> tensor<3x10xcomplex<f32>> {
    %0 = stablehlo.convert %arg0 : (tensor<3x10xf32>) -> tensor<3x10xcomplex<f32>>
    %1 = stablehlo.fft %0, type = FFT, length = [10] : (tensor<3x10xcomplex<f32>>) -> tensor<3x10xcomplex<f32>>
    return %1 : tensor<3x10xcomplex<f32>>
  }
  func.func private @fft_0(%arg0: tensor<10x3xf32>) -> tensor<10x3xcomplex<f32>> {
    %0 = stablehlo.convert %arg0 : (tensor<10x3xf32>) -> tensor<10x3xcomplex<f32>>
    %1 = stablehlo.fft %0, type = IFFT, length = [3] : (tensor<10x3xcomplex<f32>>) -> tensor<10x3xcomplex<f32>>
    return %1 : tensor<10x3xcomplex<f32>>
  }
}
