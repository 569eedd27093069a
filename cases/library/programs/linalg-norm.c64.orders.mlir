// input x: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<3x7xcomplex<f32>>) -> (tensor<3xf32> {jax.result_info = "result[0]"}, tensor<3xf32> {jax.result_info = "result[1]"}, tensor<3xf32> {jax.result_info = "result[2]"}) {
    %0 = call @norm(%arg0) : (tensor<3x7xcomplex<f32>>) -> tensor<3xf32>
    %1 = call @norm_0(%arg0) : (tensor<3x7xcomplex<f32>>) -> tensor<3xf32>
    %2 = call @norm_1(%arg0) : (tensor<3x7xcomplex<f32>>) -> tensor<3xf32>
    return %0, %1, %2 : tensor<3xf32>, tensor<3xf32>, tensor<3xf32>
  }
  func.func private @norm(%arg0: tensor<3x7xcomplex<f32>>) -> tensor<3xf32> {
    %0 = stablehlo.abs %arg0 : (tensor<3x7xcomplex<f32>>) -> tensor<3x7xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<3x7xf32>, tensor<f32>) -> tensor<3xf32>
    return %1 : tensor<3xf32>
  }
  func.func private @norm_0(%arg0: tensor<3x7xcomplex<f32>>) -> tensor<3xf32> {
    %0 = stablehlo.real %arg0 : (tensor<3x7xcomplex<f32>>) -> tensor<3x7xf32>
    %1 = stablehlo.imag %arg0 : (tensor<3x7xcomplex<f32>>) -> tensor<3x7xf32>
    %2 = stablehlo.negate %1 : tensor<3x7xf32>
    %3 = stablehlo.complex %0, %2 : tensor<3x7xcomplex<f32>>
    %4 = stablehlo.multiply %arg0, %3 : tensor<3x7xcomplex<f32>>
    %5 = stablehlo.real %4 : (tensor<3x7xcomplex<f32>>) -> tensor<3x7xf32>
    %cst = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %6 = stablehlo.reduce(%5 init: %cst) applies stablehlo.add across dimensions = [1] : (tensor<3x7xf32>, tensor<f32>) -> tensor<3xf32>
    %7 = stablehlo.sqrt %6 : tensor<3xf32>
    return %7 : tensor<3xf32>
  }
  func.func private @norm_1(%arg0: tensor<3x7xcomplex<f32>>) -> tensor<3xf32> {
    %0 = stablehlo.abs %arg0 : (tensor<3x7xcomplex<f32>>) -> tensor<3x7xf32>
    %cst = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %1 = stablehlo.reduce(%0 init: %cst) applies stablehlo.maximum across dimensions = [1] : (tensor<3x7xf32>, tensor<f32>) -> tensor<3xf32>
    %cst_0 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<3xf32>
    %3 = stablehlo.maximum %2, %1 : tensor<3xf32>
    return %3 : tensor<3xf32>
  }
}
