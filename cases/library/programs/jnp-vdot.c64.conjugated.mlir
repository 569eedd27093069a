// input a: whole -9 9
// input b: whole -9 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<4x3xcomplex<f32>>, %arg1: tensor<4x3xcomplex<f32>>) -> (tensor<complex<f32>> {jax.result_info = "result[0]"}, tensor<3x3xcomplex<f32>> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.real %arg0 : (tensor<4x3xcomplex<f32>>) -> tensor<4x3xf32>
    %1 = stablehlo.imag %arg0 : (tensor<4x3xcomplex<f32>>) -> tensor<4x3xf32>
    %2 = stablehlo.negate %1 : tensor<4x3xf32>
    %3 = stablehlo.complex %0, %2 : tensor<4x3xcomplex<f32>>
    %4 = stablehlo.reshape %3 : (tensor<4x3xcomplex<f32>>) -> tensor<12xcomplex<f32>>
    %5 = stablehlo.reshape %arg1 : (tensor<4x3xcomplex<f32>>) -> tensor<12xcomplex<f32>>
    %6 = stablehlo.dot_general %4, %5, contracting_dims = [0] x [0], precision = [DEFAULT, DEFAULT] : (tensor<12xcomplex<f32>>, tensor<12xcomplex<f32>>) -> tensor<complex<f32>>
    %7 = stablehlo.real %arg0 : (tensor<4x3xcomplex<f32>>) -> tensor<4x3xf32>
    %8 = stablehlo.imag %arg0 : (tensor<4x3xcomplex<f32>>) -> tensor<4x3xf32>
    %9 = stablehlo.negate %8 : tensor<4x3xf32>
    %10 = stablehlo.complex %7, %9 : tensor<4x3xcomplex<f32>>
    %11 = stablehlo.transpose %10, dims = [1, 0] : (tensor<4x3xcomplex<f32>>) -> tensor<3x4xcomplex<f32>>
    %12 = stablehlo.dot_general %11, %arg1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<3x4xcomplex<f32>>, tensor<4x3xcomplex<f32>>) -> tensor<3x3xcomplex<f32>>
    return %6, %12 : tensor<complex<f32>>, tensor<3x3xcomplex<f32>>
  }
}
