// input x: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x9xf32>) -> (tensor<2x5xf32> {jax.result_info = "result"}) {
    %0 = call @fft(%arg0) : (tensor<2x9xf32>) -> tensor<2x5xcomplex<f32>>
    %1 = stablehlo.abs %0 : (tensor<2x5xcomplex<f32>>) -> tensor<2x5xf32>
    %2 = stablehlo.multiply %1, %1 : tensor<2x5xf32>
    return %2 : tensor<2x5xf32>
  }
  func.func private @fft(%arg0: tensor<2x9xf32>) -> tensor<2x5xcomplex<f32>> {
    %0 = stablehlo.fft %arg0, type = RFFT, length = [9] : (tensor<2x9xf32>) -> tensor<2x5xcomplex<f32>>
    return %0 : tensor<2x5xcomplex<f32>>
  }
}
