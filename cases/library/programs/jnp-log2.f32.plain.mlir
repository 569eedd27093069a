// input x: uniform 0.25 4
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<13xf32>) -> (tensor<13xf32> {jax.result_info = "result[0]"}, tensor<13xf32> {jax.result_info = "result[1]"}, tensor<13xf32> {jax.result_info = "result[2]"}, tensor<13xf32> {jax.result_info = "result[3]"}) {
    %0 = stablehlo.log %arg0 : tensor<13xf32>
    %cst = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %1 = stablehlo.log %cst : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %1, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %3 = stablehlo.divide %0, %2 : tensor<13xf32>
    %4 = stablehlo.log %arg0 : tensor<13xf32>
    %cst_0 = stablehlo.constant dense<0.434294492> : tensor<f32>
    %5 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %6 = stablehlo.multiply %4, %5 : tensor<13xf32>
    %cst_1 = stablehlo.constant dense<0.693147182> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<13xf32>
    %8 = stablehlo.multiply %7, %arg0 : tensor<13xf32>
    %9 = stablehlo.exponential %8 : tensor<13xf32>
    %10 = stablehlo.negate %arg0 : tensor<13xf32>
    %11 = stablehlo.cbrt %10 : tensor<13xf32>
    return %3, %6, %9, %11 : tensor<13xf32>, tensor<13xf32>, tensor<13xf32>, tensor<13xf32>
  }
}
