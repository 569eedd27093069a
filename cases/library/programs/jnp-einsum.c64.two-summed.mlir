// input a: whole -2 2
// input b: whole -2 2
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x3x4x5xcomplex<f32>>, %arg1: tensor<5x3x2xcomplex<f32>>) -> (tensor<2x4x2xcomplex<f32>> {jax.result_info = "result"}) {
    %0 = stablehlo.dot_general %arg1, %arg0, contracting_dims = [1, 0] x [1, 3], precision = [DEFAULT, DEFAULT] : (tensor<5x3x2xcomplex<f32>>, tensor<2x3x4x5xcomplex<f32>>) -> tensor<2x2x4xcomplex<f32>>
    %1 = stablehlo.transpose %0, dims = [0, 2, 1] : (tensor<2x2x4xcomplex<f32>>) -> tensor<2x4x2xcomplex<f32>>
    return %1 : tensor<2x4x2xcomplex<f32>>
  }
}
