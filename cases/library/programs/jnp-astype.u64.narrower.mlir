// input x: ordinary
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<23xui64>) -> (tensor<23xui8> {jax.result_info = "result[0]"}, tensor<23xf64> {jax.result_info = "result[1]"}, tensor<23xi1> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.convert %arg0 : (tensor<23xui64>) -> tensor<23xui8>
    %1 = stablehlo.convert %arg0 : (tensor<23xui64>) -> tensor<23xi16>
    %2 = stablehlo.convert %1 : (tensor<23xi16>) -> tensor<23xf64>
    %c = stablehlo.constant dense<256> : tensor<ui64>
    %3 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<ui64>) -> tensor<23xui64>
    %4 = stablehlo.and %arg0, %3 : tensor<23xui64>
    %c_0 = stablehlo.constant dense<0> : tensor<ui64>
    %5 = stablehlo.broadcast_in_dim %c_0, dims = [] : (tensor<ui64>) -> tensor<23xui64>
    %6 = stablehlo.compare NE, %4, %5, UNSIGNED : (tensor<23xui64>, tensor<23xui64>) -> tensor<23xi1>
    %7 = stablehlo.convert %6 : tensor<23xi1>
    return %0, %2, %7 : tensor<23xui8>, tensor<23xf64>, tensor<23xi1>
  }
}
