// input x: whole -9 9
// input y: whole 1 9
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<17xi32>, %arg1: tensor<17xi32>) -> (tensor<17xf32> {jax.result_info = "result[0]"}, tensor<17xf32> {jax.result_info = "result[1]"}) {
    %0 = stablehlo.convert %arg0 : (tensor<17xi32>) -> tensor<17xf32>
    %1 = stablehlo.convert %arg1 : (tensor<17xi32>) -> tensor<17xf32>
    %2 = stablehlo.divide %0, %1 : tensor<17xf32>
    %3 = stablehlo.convert %arg0 : (tensor<17xi32>) -> tensor<17xf32>
    %cst = stablehlo.constant dense<3.000000e+00> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<17xf32>
    %5 = stablehlo.divide %3, %4 : tensor<17xf32>
    return %2, %5 : tensor<17xf32>, tensor<17xf32>
  }
}
